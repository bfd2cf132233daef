#include "runtime/presenting/rich_text.h"

#include <cmath>

#include "base/limits.h"

namespace palaver {
namespace {

class Renderer {
 public:
  Renderer(Context& context, RichText& result) : context_(context), story_(*context.story), result_(result) {}

  void render(const Range& pieces) {
    for (Index index = pieces.first; index < pieces.end() && !context_.fault.isRaised(); ++index) {
      const Piece& piece = story_.pieces[index];
      switch (piece.kind) {
        case PieceKind::Literal: append(story_.view(piece.text)); break;
        case PieceKind::Value: insert(valueOf(piece), piece.value); break;
        case PieceKind::Selected: insert(selected_, selection_); break;
        case PieceKind::Open: open(piece); break;
        case PieceKind::Close: close(story_.view(piece.text)); break;
        case PieceKind::Pause:
          result_.cues.push_back({Cue::Kind::Pause, length(), parsePause(valueOf(piece)).value_or(0)});
          break;
        case PieceKind::Action: result_.cues.push_back({Cue::Kind::Action, length(), 0, piece.number}); break;
        default: select(piece, {index + 1, piece.number}); index += piece.number;
      }
    }
  }

 private:
  struct OpenTag {
    std::string_view name;
    Tag tag;
    uint32_t start;
    std::string value;
  };

  // Most text has no markup, so its length is worked out only when asked.
  uint32_t length() {
    length_ += utf16Length(std::string_view(result_.text).substr(measured_));
    measured_ = result_.text.size();
    return length_;
  }

  std::string valueOf(const Piece& piece) {
    if (piece.value.empty()) return "";
    for (const RichText::Shown& shown : result_.values) {
      if (shown.expression == piece.value.first) return shown.value;
    }
    std::string value = context_.evaluator.evaluate(piece.value).display();
    if (context_.locale.isTranslating()) result_.values.emplace_back(piece.value.first, value);
    return value;
  }

  void insert(const std::string_view& value, const Expression& source) {
    inserted_ += value.size();
    if (inserted_ <= limits::kStringBytes) return append(value);
    context_.fault.raise("too-large", story_.placeOf(source), "The values in this text are past the limit of 1 MiB.");
  }

  void append(const std::string_view& text) {
    if (open_.empty() || text.empty()) {
      result_.text += text;
      return;
    }
    const uint32_t start = length();
    result_.text += text;
    if (spanGoesOn_) {
      result_.spans.back().end = length();
    } else {
      addSpan(start);
    }
  }

  void addSpan(uint32_t start) {
    Span span{start, length()};
    for (const OpenTag& open : open_) {
      if (open.tag <= Tag::Shake) span.effects |= 1U << static_cast<unsigned>(open.tag);
      if (open.tag == Tag::Color && isColor(open.value)) span.color = open.value;
      if (open.tag == Tag::Size) span.size = parseSize(open.value).value_or(span.size);
      if (open.tag == Tag::Own) span.tags.emplace_back(open.name, open.value);
    }
    spanGoesOn_ = span.effects != 0 || !span.color.empty() || span.size != 1 || !span.tags.empty();
    if (spanGoesOn_) result_.spans.push_back(std::move(span));
  }

  void open(const Piece& piece) {
    const std::string_view name = story_.view(piece.text);
    open_.emplace_back(name, findTag(name), length()).value = valueOf(piece);
    restyle();
  }

  void close(const std::string_view& name) {
    for (size_t index = open_.size(); index-- > 0;) {
      const OpenTag& open = open_[index];
      if (!name.empty() && !sameText(open.name, name)) continue;
      if (open.tag == Tag::Own && open.start == length()) addSpan(open.start);
      open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index));
      if (!name.empty()) break;
    }
    restyle();
  }

  void restyle() {
    spanGoesOn_ = false;
    double speed = 1;
    for (const OpenTag& open : open_) {
      if (open.tag == Tag::Speed) speed = parseSpeed(open.value).value_or(speed);
    }
    if (speed != speed_) result_.cues.push_back({Cue::Kind::Speed, length(), speed});
    speed_ = speed;
  }

  // An exact match comes first, then the language's category, then `other`. With none, the value itself shows.
  void select(const Piece& piece, const Range& cases) {
    selected_ = valueOf(piece);
    selection_ = piece.value;
    std::string category;
    if (piece.kind != PieceKind::Select) {
      const std::optional<double> number = parseNumber(selected_);
      if (!number)
        return context_.fault.raise("type-mismatch", story_.placeOf(piece.value), "{q} is not a number.", {selected_});
      category = context_.locale.pluralCategory(story_.view(story_.languages[result_.language].tag), std::abs(*number),
                                                piece.kind == PieceKind::Ordinal);
    }
    for (const std::string_view wanted :
         {std::string_view(selected_), std::string_view(category), std::string_view("other")}) {
      for (Index index = cases.first; index < cases.end(); index += story_.pieces[index].number + 1) {
        if (equalsIgnoringCase(story_.view(story_.pieces[index].text), wanted))
          return render({index + 1, story_.pieces[index].number});
      }
    }
    insert(selected_, selection_);
  }

  Context& context_;
  const Story& story_;
  RichText& result_;
  std::vector<OpenTag> open_;
  bool spanGoesOn_ = false;
  double speed_ = 1;
  std::string selected_;
  Expression selection_;
  size_t inserted_ = 0;
  size_t measured_ = 0;
  uint32_t length_ = 0;
};

// An action inside a plural's case may come up in one language and not in another.
std::vector<Index> actionsOf(const RichText& text) {
  std::vector<Index> effects;
  for (const Cue& cue : text.cues) {
    if (cue.kind == Cue::Kind::Action) effects.push_back(cue.effect);
  }
  return effects;
}

}  // namespace

void translate(Index slot, Context& context, RichText& text) {
  for (const Index language : context.locale.translations()) {
    const Range pieces = context.story->translationOf(slot, language);
    if (pieces.empty() || context.fault.isRaised()) continue;
    RichText translated{.language = language};
    translated.values.swap(text.values);
    const Random random = context.state.random;
    Renderer(context, translated).render(pieces);
    context.state.random = random;
    if (!context.fault.isRaised() && actionsOf(translated) == actionsOf(text)) {
      text = std::move(translated);
      return;
    }
    translated.values.swap(text.values);
    context.fault.clear();
  }
}

void render(const Range& pieces, Context& context, RichText& result) {
  result.clear();
  Renderer(context, result).render(pieces);
}

}  // namespace palaver
