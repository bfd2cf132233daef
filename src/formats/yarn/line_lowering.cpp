#include "formats/yarn/line_lowering.h"

#include <algorithm>

#include "formats/expression_parser.h"
#include "formats/text_parser.h"

namespace palaver::yarn {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

// The colon after a speaker. Not one that is escaped, in markup or an expression, or in a time such as 10:30.
size_t findSpeakerColon(const std::string_view& text) {
  if (!hasAny(text, ":")) return kNowhere;
  int openTags = 0;
  for (size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '{') {
      at = std::min(text.find('}', at), text.size());
    } else if (text[at] == '[' || text[at] == '<') {
      openTags += text[at + 1] == '/' ? -1 : static_cast<int>(isNameStart(text[at + 1]));
    } else if (text[at] == ':') {
      const bool isTime = at > 0 && isDigit(text[at - 1]) && isDigit(text[at + 1]);
      return at == 0 || openTags > 0 || isTime || text[at + 1] == '\\' ? kNowhere : at;
    }
  }
  return kNowhere;
}

}  // namespace

void LineLowering::lower(Index node, const Token& token) {
  const Slice text = token.kind == TokenKind::Option ? token.text : lowerSpeaker(node, token.text);
  readNodeText(node, text.scanner(), builder_);
  if (token.condition.exists()) lowerCondition(node, token.condition.scanner());
  if (!token.tags.exists() || !lowerTags(node, token)) builder_.nameByContent(node, text.text(), token.place);
}

Slice LineLowering::lowerSpeaker(Index node, Slice text) {
  constexpr const char* kMarker = "[character name=";
  Slice name;
  size_t after = startsWith(text.text(), kMarker) ? text.text().find(']') : kNowhere;
  if (after != kNowhere) {
    constexpr std::string_view kClosing = "[/character]";
    name = text.part(std::strlen(kMarker), text.data[after - 1] == '/' ? after - 1 : after);
    if (name.size >= 2 && name.text().starts_with('"')) name = name.part(1, name.size - 1);
    const size_t closing = text.text().find(kClosing);
    after = closing == kNowhere ? after + 1 : closing + kClosing.size();
  } else {
    const size_t colon = findSpeakerColon(text.text());
    if (colon == kNowhere) {
      builder_.node(node).speaker = kDefaultSpeaker;
      return text;
    }
    name = text.part(0, colon);
    after = colon + 1;
  }
  const Index speaker = builder_.node(node).speaker = builder_.useCharacter(name.text(), name.place);
  if (hasAny(name.text(), "{\\<[") && builder_.story.characters[speaker].namePieces.empty()) {
    const Range pieces = readPieces(name.scanner(), builder_.story.characters[speaker].id, builder_);
    builder_.story.characters[speaker].namePieces = pieces;
  }
  return text.part(after, text.size);
}

void LineLowering::lowerCondition(Index node, Scanner scanner) {
  const bool once = scanner.takeWord("once");
  if (once) builder_.setOnce(node);
  scanner.skipSpace();
  if (scanner.takeWord("if")) {
    builder_.setCondition(node, readCondition(scanner, builder_));
  } else if (!once || !scanner.atEnd()) {
    builder_.diagnostics.error(
        "yarn-syntax", scanner.place(),
        "Only <<if …>>, <<once>> or <<once if …>> can come here. Give a command a line of its own.");
  }
}

// A tag cannot hold a space, so underscores stand for them.
void LineLowering::lowerLock(Index node, const std::string_view& reason, Place place) {
  builder_.logic(node).whenLocked = WhenLocked::ListedAndShown;
  if (reason.empty()) return;
  std::string words(reason);
  std::ranges::replace(words, '_', ' ');
  const StringRef typed = builder_.logic(node).lockedText = builder_.keep(words);
  const Range pieces = readPieces(Scanner(builder_.scratch.keep(words), place), typed, builder_);
  builder_.logic(node).lockedReason = pieces;
}

bool LineLowering::lowerTags(Index node, const Token& token) {
  std::vector<StringRef>& strings = builder_.story.strings;
  const Index first = nextIndex(strings);
  bool named = false;
  for (Scanner scanner = token.tags.scanner(); !scanner.atEnd(); scanner.skipSpace()) {
    const Place place = scanner.place();
    if (!scanner.take("#")) {
      builder_.diagnostics.error("yarn-syntax", place, R"(Text cannot follow a #tag. To show a #, write \#.)");
      break;
    }
    const std::string_view tag = upTo(scanner.rest(), " \t#");
    scanner.offset += tag.size();
    const std::string_view value = tag.substr(tag.find(':') + 1);
    if (startsWith(tag, "line:")) {
      const Index index = lines_.intern(value);
      if (!builder_.nameByTag(node, value, token.place) || lines_[index].node != kNone) {
        builder_.diagnostics.error("duplicate-key", place,
                                   "Another line already has the tag #{}. palaver tag gives a copy its own.", {tag});
      }
      lines_[index] = {value, node, token.text.text()};
      named = true;
      continue;
    }
    strings.push_back(builder_.keep(tag));
    if (startsWith(tag, "shadow:")) shadows_.push_back({node, value, token.text.text(), place});
    if (token.kind == TokenKind::Option && isWord(upTo(tag, ":"), "locked")) {
      lowerLock(node, tag.size() == value.size() ? "" : value, place);
    } else if (startsWith(tag, "face:")) {
      builder_.delivery(node).face = builder_.keep(value);
      builder_.delivery(node).facePlace = place;
    } else if (startsWith(tag, "voice:")) {
      builder_.delivery(node).voice = builder_.keep(value);
      builder_.delivery(node).voicePlace = place;
    }
  }
  if (strings.size() > first) builder_.delivery(node).tags = since(first, strings);
  return named;
}

void LineLowering::finish() {
  for (const Shadow& shadow : shadows_) {
    const Index index = lines_.find(shadow.source);
    const auto pieces = builder_.story.logicOf(shadow.node).text.of(builder_.story.pieces);
    const auto fail = [&](const char* form, const Parts& parts) {
      builder_.diagnostics.error("invalid-shadow", shadow.place, form, parts);
    };
    if (index == kNone) {
      fail("No line has the tag #line:{}.{?}",
           {shadow.source, builder_.diagnostics.suggest(lines_.names, shadow.source)});
    } else if (!sameText(lines_[index].text, shadow.text)) {
      fail("A shadow line must have the same text as its source: {q}.", {lines_[index].text});
    } else if (std::ranges::find(pieces, PieceKind::Value, &Piece::kind) != pieces.end()) {
      fail("A shadow line cannot hold an {expression}.", {});
    } else {
      const Delivery source = builder_.story.deliveryOf(lines_[index].node);
      Delivery& own = builder_.delivery(shadow.node);
      own.shadowOf = lines_[index].node;
      if (own.voice.empty()) own.voice = source.voice;
    }
  }
}

}  // namespace palaver::yarn
