#include "formats/text_parser.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "formats/action_parser.h"
#include "formats/expression_parser.h"

namespace palaver {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

constexpr const char* kSpecials = "[{\\<";
constexpr const char* kSpecialsInCase = "[{\\<%";

// The value of a tag or of one of its properties.
struct Property {
  std::string_view name;
  // Without its quotation marks.
  size_t start = 0;
  size_t end = 0;
};

struct TagSyntax {
  std::string_view name;
  Place place = 0;
  // The tag's own `=value` counts as the property `value`.
  std::vector<Property> properties;
  bool closesItself = false;
};

class TextParser {
 public:
  TextParser(const Scanner& scanner, const StringRef& typed, StoryBuilder& builder)
      : scanner_(scanner),
        builder_(builder),
        pieces_(builder.story.pieces),
        text_(scanner.text()),
        poolOffset_(typed.offset - static_cast<uint32_t>(scanner.offset)) {}

  void parse(const char* specials) {
    const bool inCase = hasAny(specials, "%");
    size_t literalStart = scanner_.offset;
    for (;;) {
      const size_t start = scanner_.offset = findAny(scanner_.text(), specials, scanner_.offset);
      if (scanner_.atEnd() || builder_.isOverfull(scanner_.place())) break;
      const char c = scanner_.peek();
      addLiteral(literalStart, start);
      if (c == '\\' && isEscapable(scanner_.peek(1), inCase)) {
        literalStart = start + 1;
        scanner_.offset += 2;
      } else if (readSpecial(c, inCase)) {
        literalStart = scanner_.offset;
      } else {
        literalStart = start;
        scanner_.offset = start + 1;
      }
    }
    addLiteral(literalStart, scanner_.offset);
  }

 private:
  [[nodiscard]] bool isYarn() const { return builder_.dialect == Dialect::Yarn; }

  void parsePart(size_t start, size_t end, const char* specials) {
    const Scanner whole = std::exchange(scanner_, scanner_.part(start, end));
    parse(specials);
    scanner_ = whole;
  }

  [[nodiscard]] bool isEscapable(char c, bool inCase) const {
    return palaver::isEscapable(c, builder_.dialect) || (inCase && (c == '%' || c == '"' || c == '\''));
  }

  // Where a part of the text is in the pool.
  [[nodiscard]] StringRef pooled(const std::string_view& part) const {
    return {poolOffset_ + static_cast<uint32_t>(part.data() - text_.data()), nextIndex(part)};
  }

  void addLiteral(size_t start, size_t end) {
    if (end > start) pieces_.push_back({.text = pooled(text_.substr(start, end - start))});
  }

  // Returns false if what starts here is prose.
  bool readSpecial(char c, bool inCase) {
    if (c == '[') return readTag(inCase);
    if (c == '<') return isYarn() && readUnityTag();
    if (c == '%') {
      ++scanner_.offset;
      pieces_.push_back({PieceKind::Selected});
      return true;
    }
    const std::optional<Expression> value = c == '{' ? readBraces(scanner_, builder_) : std::nullopt;
    if (value) pieces_.push_back({.kind = PieceKind::Value, .value = builder_.checked(*value, Type::None)});
    return value.has_value();
  }

  std::string_view takeTagName() {
    const size_t start = scanner_.offset;
    while (scanner_.atNamePart() || scanner_.peek() == '-') ++scanner_.offset;
    return scanner_.from(start);
  }

  // Whether `[/name]` or `</name>` is still to come. A `[/]` may well be for another tag, so it counts only in Yarn,
  // and never for a capitalised label such as `[Lie]`. Each is looked for once, so that many brackets stay cheap.
  bool isClosedLater(const std::string_view& name) {
    if (lastClosings_.empty()) {
      addName(lastClosings_, "[");
      for (size_t at = text_.size(); at-- > 1;) {
        if (text_[at] != '/' || (text_[at - 1] != '[' && text_[at - 1] != '<')) continue;
        const size_t end = findAny(text_, "[]<>", at);
        if (end < text_.size())
          addName(lastClosings_, trim(text_.substr(at + 1, end - at - 1)), static_cast<Index>(at));
      }
    }
    const auto comesLater = [&](Index at) { return at != kNone && at >= scanner_.offset; };
    return comesLater(findName(lastClosings_, name)) ||
           (isYarn() && toLower(name[0]) == name[0] && comesLater(findName(lastClosings_, "")));
  }

  bool readTag(bool inCase) {
    const size_t start = scanner_.offset;
    TagSyntax tag{.place = scanner_.place()};
    ++scanner_.offset;
    if (scanner_.take("/")) return readClosingTag("]");
    if (isYarn()) scanner_.skipSpace();
    tag.name = takeTagName();
    if (tag.name.empty()) return false;
    if (isWord(tag.name, "action")) return readAction(start, tag.place);
    if (!readProperties(tag)) return false;
    if (isWord(tag.name, "nomarkup")) return readUnmarked();
    if (isOneOf(tag.name, {"select", "plural", "ordinal"})) return !inCase && readSelection(tag);

    const Tag kind = findTag(tag.name);
    const bool isPause = isWord(tag.name, "pause");
    // `[Persuade]`, `[pause]` and `key[s]` are prose.
    const bool needsClosing = (kind == Tag::Own && !(isPause && !tag.properties.empty())) || kind == Tag::Strike;
    if (needsClosing && !tag.closesItself && !isClosedLater(tag.name)) return false;
    const std::optional<Expression> value = readTagValue(tag, kind);
    if (!value) return false;

    pieces_.push_back({isPause ? PieceKind::Pause : PieceKind::Open, pooled(tag.name), *value});
    if (tag.closesItself || isPause) {
      if (!isPause) pieces_.push_back({PieceKind::Close, pooled(tag.name)});
      if (scanner_.from(start).find("trimwhitespace=false") == kNowhere) absorbSpace(start);
    } else {
      noteOpen(tag);
    }
    return true;
  }

  // Unity's rich text. A tag that has no equivalent is the game's own, unless it is prose such as `<sigh>`.
  bool readUnityTag() {
    TagSyntax tag{.place = scanner_.place()};
    ++scanner_.offset;
    if (scanner_.take("/")) return readClosingTag(">");
    tag.name = takeTagName();
    const Tag kind = findTag(tag.name);
    // These stand for something, and enclose nothing.
    const bool isPoint = isOneOf(tag.name, {"br", "sprite", "space", "page"});
    const bool hasValue = scanner_.take("=");
    // Unity has no such tags, and an add-on's value would mean something else here.
    if (hasValue && (kind == Tag::Wave || kind == Tag::Shake)) return false;
    if (tag.name.empty() || (kind > Tag::Strike && !hasValue && !isPoint && !isClosedLater(tag.name))) return false;
    const size_t end = findAny(scanner_.text(), "<>", scanner_.offset);
    if (hasValue || kind == Tag::Own) {
      // Of `<sprite name="key">`, the value is that of the first attribute.
      if (!hasValue) scanner_.offset = std::min(findAny(scanner_.text(), "=<>", scanner_.offset) + 1, end);
      Property& value = tag.properties.emplace_back(Property{"value", scanner_.offset, end});
      if (scanner_.takeOpeningQuote() != nullptr) {
        scanner_.offset = value.start;
        if (!readPropertyValue(value) || scanner_.offset > end) return false;
      }
      scanner_.offset = end;
    }
    scanner_.skipSpace();
    const std::optional<Expression> value = scanner_.take(">") ? readTagValue(tag, kind) : std::nullopt;
    if (!value) return false;
    if (isWord(tag.name, "br")) {
      pieces_.push_back({.text = builder_.keep("\n")});
      return true;
    }
    pieces_.push_back({PieceKind::Open, pooled(tag.name), *value});
    isPoint || text_[end - 1] == '/' ? pieces_.push_back({PieceKind::Close, pooled(tag.name)}) : noteOpen(tag);
    return true;
  }

  void noteOpen(const TagSyntax& tag) {
    open_.push_back(tag.name);
    if (open_.size() <= limits::kNesting) return;
    builder_.diagnostics.error("too-deep", tag.place, "This markup is past the limit of 200 levels of nesting.");
    scanner_.offset = scanner_.text().size();
  }

  // A marker between two spaces leaves one.
  void absorbSpace(size_t tagStart) {
    if ((tagStart == 0 || isSpace(text_[tagStart - 1])) && scanner_.peek() == ' ') ++scanner_.offset;
  }

  bool readClosingTag(const char* bracket) {
    scanner_.skipSpace();
    const std::string_view name = takeTagName();
    scanner_.skipSpace();
    const auto opened = name.empty() ? open_.begin() : std::ranges::find(open_, name);
    if (opened == open_.end() || (name.empty() && *bracket == '>') || !scanner_.take(bracket)) return false;
    open_.erase(opened, name.empty() ? open_.end() : opened + 1);
    pieces_.push_back({PieceKind::Close, pooled(name)});
    return true;
  }

  bool readUnmarked() {
    constexpr const char* kClosing = "[/nomarkup]";
    const size_t end = std::min(scanner_.text().find(kClosing, scanner_.offset), scanner_.text().size());
    // Yarn fills in values before it reads markup.
    if (isYarn()) {
      parsePart(scanner_.offset, end, "{\\");
    } else {
      addLiteral(scanner_.offset, end);
    }
    scanner_.offset = end;
    scanner_.take(kClosing);
    return true;
  }

  bool readAction(size_t tagStart, Place place) {
    if (scanner_.peek() != ' ' && scanner_.peek() != '=') return false;
    const size_t start = ++scanner_.offset;
    const size_t bracket = findAny(scanner_.text(), "[]", start);
    if (bracket == scanner_.text().size() || !isWord(text_.substr(bracket - 1, 2), "/]")) return false;
    const Range words = readActionWords(scanner_.part(start, bracket - 1), builder_);
    pieces_.push_back({.kind = PieceKind::Action, .number = nextIndex(builder_.story.effects)});
    builder_.addEffect({.kind = EffectKind::Action, .parts = words, .place = place});
    scanner_.offset = bracket + 1;
    absorbSpace(tagStart);
    return true;
  }

  bool readProperties(TagSyntax& tag) {
    for (std::string_view name = "value";; name = takeTagName()) {
      scanner_.skipSpace();
      if (scanner_.take("=")) {
        scanner_.skipSpace();
        Property& property = tag.properties.emplace_back(Property{name});
        if (name.empty() || !readPropertyValue(property)) return false;
      } else if (!isWord(name, "value")) {
        return false;
      }
      scanner_.skipSpace();
      tag.closesItself = scanner_.take("/]");
      if (tag.closesItself || scanner_.take("]")) return true;
      if (!isNamePart(scanner_.peek())) return false;
    }
  }

  bool readPropertyValue(Property& property) {
    const Quotes* quotes = scanner_.takeOpeningQuote();
    property.start = scanner_.offset;
    for (bool inBraces = false; !scanner_.atEnd(); ++scanner_.offset) {
      const char c = scanner_.peek();
      property.end = scanner_.offset;
      if (quotes == nullptr && (c == '[' || (!inBraces && (scanner_.atSpace() || c == ']' || scanner_.at("/]")))))
        return true;
      if (quotes != nullptr && !inBraces && scanner_.take(quotes->closing)) return true;
      if (c == '{' && inBraces) return false;
      if (c == '{' || c == '}') inBraces = c == '{';
      if (c == '\\' && scanner_.peek(1) != '\0') ++scanner_.offset;
    }
    return false;
  }

  Expression expressionOf(const Property& property) {
    return builder_.checked(readTemplate(scanner_.part(property.start, property.end), builder_), Type::None);
  }

  // Nothing if the value is fixed and unfit. One that is worked out while playing is checked then.
  std::optional<Expression> readTagValue(const TagSyntax& tag, Tag kind) {
    const Expression value = tag.properties.empty() ? Expression{} : expressionOf(tag.properties.front());
    const std::optional<std::string_view> fixed = value.empty() ? "" : builder_.story.constantString(value);
    if (!fixed) return value;
    const char* wanted = nullptr;
    if (kind == Tag::Color && !isColor(*fixed)) wanted = "a colour such as [color=red] or [color=#c04040]";
    if (kind == Tag::Size && !parseSize(*fixed)) wanted = "a size such as [size=150%]";
    if (kind == Tag::Speed && !parseSpeed(*fixed)) wanted = "a pace such as [speed=0.5]";
    if (isWord(tag.name, "pause") && !parsePause(*fixed)) wanted = "milliseconds, as in [pause=500/]";
    if (wanted == nullptr) return value;
    builder_.diagnostics.warn("invalid-markup", tag.place, "This shows as typed. As markup it needs {}.", {wanted});
    return std::nullopt;
  }

  bool readSelection(const TagSyntax& tag) {
    const auto value = std::ranges::find(tag.properties, "value", &Property::name);
    if (tag.properties.empty()) return false;
    const bool isSelect = isWord(tag.name, "select");
    const bool hasFallback = std::ranges::find(tag.properties, "other", &Property::name) != tag.properties.end();
    if (value == tag.properties.end() || !(isSelect || hasFallback)) {
      builder_.diagnostics.error("invalid-markup", tag.place, "[{}] needs value={…}{}",
                                 {tag.name, isSelect ? "." : R"( and other="…".)"});
      return true;
    }
    const Index selection = nextIndex(pieces_);
    const PieceKind counting = isWord(tag.name, "plural") ? PieceKind::Plural : PieceKind::Ordinal;
    pieces_.push_back({.kind = isSelect ? PieceKind::Select : counting, .value = expressionOf(*value)});
    for (const Property& property : tag.properties) {
      if (&property == &*value) continue;
      const Index first = nextIndex(pieces_);
      pieces_.push_back({PieceKind::Case, builder_.keep(property.name)});
      parsePart(property.start, property.end, kSpecialsInCase);
      pieces_[first].number = nextIndex(pieces_) - first - 1;
    }
    pieces_[selection].number = nextIndex(pieces_) - selection - 1;
    return true;
  }

  Scanner scanner_;
  StoryBuilder& builder_;
  std::vector<Piece>& pieces_;
  std::string_view text_;
  uint32_t poolOffset_;
  std::vector<std::string_view> open_;
  NameMap lastClosings_;
};

}  // namespace

bool isEscapable(char c, Dialect dialect) {
  return isBracket(c) || (dialect == Dialect::Yarn && std::string_view("\\<>#/:-=").find(c) != kNowhere);
}

std::optional<Expression> readBraces(Scanner& scanner, StoryBuilder& builder) {
  const size_t start = scanner.offset++;
  ExpressionParser parser(scanner, builder);
  const Expression value = parser.expression();
  parser.expectClosing("}");
  if (!parser.failed()) return value;
  if (parser.sawVariable() || builder.dialect == Dialect::Yarn) parser.report();
  builder.story.ops.resize(value.first);
  scanner.offset = start;
  return std::nullopt;
}

Range readPieces(const Scanner& scanner, const StringRef& typed, StoryBuilder& builder) {
  const Index first = nextIndex(builder.story.pieces);
  TextParser(scanner, typed, builder).parse(kSpecials);
  return since(first, builder.story.pieces);
}

std::string takeSpeaker(const std::span<Piece>& pieces, const Story& story, bool mayBeProse) {
  std::string name;
  Piece* last = pieces.data();
  for (; !hasAny(name, ":[<"); ++last) {
    if (last == std::to_address(pieces.end()) || last->kind == PieceKind::Value || last->kind >= PieceKind::Select)
      return {};
    if (last->kind == PieceKind::Literal) name += story.view(last->text);
  }
  size_t size = findAny(name, ":[<");
  if (name[size] != ':') return {};
  const bool endsPiece = size + 1 == name.size();
  name = trimAnySpace(std::string_view(name).substr(0, size++));
  // `[i]She thinks: no.[/i]` is all one thought.
  const char initial = name[name.rfind(' ') + 1];
  if (mayBeProse && !endsPiece && hasAny(name, " ") && initial >= 'a' && initial <= 'z') return {};
  // The spaces after the colon go too.
  for (Piece& piece : name.empty() ? std::span<Piece>() : pieces) {
    if (piece.kind == PieceKind::Value || piece.kind >= PieceKind::Select) break;
    if (piece.kind != PieceKind::Literal) continue;
    Scanner text(story.view(piece.text), 0);
    size -= text.offset = std::min<size_t>(size, piece.text.size);
    text.skipSpace();
    piece.text = {piece.text.offset + static_cast<uint32_t>(text.offset), nextIndex(text.rest())};
    piece.number = kHeldSpeaker;
    if (!text.atEnd()) break;
  }
  return name;
}

void readNodeText(Index node, const Scanner& scanner, StoryBuilder& builder) {
  const std::string_view text = scanner.rest();
  builder.node(node).text = builder.keep(text);
  builder.node(node).hasText = true;
  if (!hasAny(text, builder.dialect == Dialect::Yarn ? "[{\\<" : "[{\\")) return;
  const Index firstEffect = nextIndex(builder.story.effects);
  const Range pieces = readPieces(scanner, builder.node(node).text, builder);
  builder.logic(node).text = pieces;
  if (builder.node(node).parent == kNone || firstEffect == builder.story.effects.size()) return;
  builder.diagnostics.error("invalid-markup", builder.story.effects[firstEffect].place,
                            "A response is not typed out, so it cannot hold an action. Give the response the action.");
}

}  // namespace palaver
