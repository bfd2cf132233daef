#include "formats/yarn/line_lowering.h"

#include <algorithm>

#include "formats/expression_parser.h"
#include "formats/text_parser.h"

namespace palaver::yarn {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

// Whether the text after a colon makes a face of it, as in :) or :-D.
bool isSmiley(std::string_view after) {
  if (after.starts_with('-')) after.remove_prefix(1);
  return !after.empty() && std::string_view(")(DPp/|").find(after[0]) != kNowhere &&
         (after[0] == ')' || after.size() == 1 || after[1] == ' ');
}

// The colon after a speaker. Not one that is escaped, in a tag or an expression, in a time such as 10:30, or in a
// smiley. `isInMarkup` is set if a tag is open there.
size_t findSpeakerColon(const std::string_view& text, bool& isInMarkup) {
  if (!hasAny(text, ":")) return kNowhere;
  int openTags = 0;
  for (size_t at = 0; (at = findAny(text, "\\{[<:", at)) < text.size(); ++at) {
    const std::string_view after = text.substr(at + 1);
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '{') {
      at = findAny(text, "}", at);
    } else if (text[at] == ':') {
      const bool isTime = at > 0 && isDigit(text[at - 1]) && !after.empty() && isDigit(after[0]);
      isInMarkup = openTags > 0;
      return at == 0 || isTime || after.starts_with('\\') || isSmiley(after) ? kNowhere : at;
    } else if (!after.empty()) {
      openTags += after[0] == '/' ? -1 : static_cast<int>(isNameStart(after[0]));
    }
  }
  return kNowhere;
}

}  // namespace

void LineLowering::lower(Index node, const Token& token) {
  bool isInMarkup = false;
  const Slice text = token.kind == TokenKind::Option ? token.text : lowerSpeaker(node, token, isInMarkup);
  readNodeText(node, text.scanner(), builder_);
  if (isInMarkup) {
    const Range pieces = builder_.story.logicOf(node).text;
    const std::string name =
        takeSpeaker(std::span(builder_.story.pieces).subspan(pieces.first, pieces.count), builder_.story, true);
    if (!name.empty()) builder_.node(node).speaker = builder_.useCharacter(name, text.place);
  }
  if (token.condition.exists()) lowerCondition(node, token.condition.scanner());
  if (!token.tags.exists() || !lowerTags(node, token)) builder_.nameByContent(node, text.text(), token.place);
}

Slice LineLowering::lowerSpeaker(Index node, const Token& token, bool& isInMarkup) {
  const Slice text = token.text;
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
    const size_t colon = findSpeakerColon(text.text(), isInMarkup);
    name = text.part(0, colon == kNowhere ? 0 : colon);
    // `The sign reads:` is prose, but `Ines: #face:glad` is not.
    const bool isProse = colon + 1 == text.size && builder_.story.characters.find(name.text()) == kNone &&
                         token.tags.text().find("#face:") == kNowhere;
    if (colon == kNowhere || isProse || isInMarkup) {
      isInMarkup &= colon != kNowhere && !isProse;
      builder_.node(node).speaker = kDefaultSpeaker;
      return text;
    }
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
    scanner.skipSpace();
    const size_t start = scanner.offset;
    while (!scanner.atEnd() && !scanner.atSpace() && scanner.peek() != '#') ++scanner.offset;
    const std::string_view tag = scanner.from(start);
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
