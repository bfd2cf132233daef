#include "formats/po/translated_text.h"

#include "formats/loader.h"
#include "formats/text_parser.h"

namespace palaver {
namespace {

// `[s]` is left out, as it may be prose: `key[s]`.
bool isAlwaysMarkup(const std::string_view& name) {
  const Tag tag = findTag(name);
  return (tag != Tag::Own && tag != Tag::Strike) || isOneOf(name, {"pause", "action", "plural", "ordinal", "select"});
}

// Tags that were left open, or that the parser could only take for prose.
size_t countLooseTags(const Story& story, const std::span<const Piece>& pieces) {
  size_t open = 0;
  size_t stray = 0;
  for (const Piece& piece : pieces) {
    if (piece.kind == PieceKind::Open) ++open;
    if (piece.kind == PieceKind::Close) open = piece.text.empty() || open == 0 ? 0 : open - 1;
    // The parser starts a new piece at each bracket.
    Scanner text(story.view(piece.text), 0);
    if (piece.kind != PieceKind::Literal || !(text.take("[") || text.take("<"))) continue;
    if (text.take("/") || isAlwaysMarkup(text.takeName())) ++stray;
  }
  return open + stray;
}

std::string_view nameIn(const Story& story, const Op& op) {
  if (op.code == OpCode::Variable) return story.view(story.variables[op.operand].name);
  if (op.code == OpCode::HostCall) return story.view(story.functions[op.operand].name);
  if (op.code == OpCode::Builtin) return kBuiltins[op.operand].name;
  return op.code == OpCode::String ? story.view(story.strings[op.operand]) : "";
}

// A translation is parsed into a story of its own, so that it can add no variable, action or type to the real one.
// Only its words are then carried over, tied to the source's own expressions and actions.
class TranslationParser {
 public:
  TranslationParser(const SourceText& source, StoryBuilder& builder)
      : builder_(builder), story_(builder.story), source_(source) {}

  // Returns what is wrong, if anything.
  std::string_view read(const std::string_view& text, Place place) {
    Diagnostics problems;
    StoryBuilder parser(draft_, problems);
    if (source_.node != kNone) parser.dialect = dialectOf(story_.sources.fileAt(story_.nodes[source_.node].place));
    readPieces(Scanner(text, place), parser.keep(text), parser);
    if (problems.hasErrors() || countLooseTags(draft_, draft_.pieces) > countLooseTags(story_, original()))
      return "has a tag or a placeholder that is misspelt or not closed";
    const auto heldSpeaker = [](const Piece& piece) {
      return piece.kind == PieceKind::Literal && piece.number == kHeldSpeaker;
    };
    if (std::ranges::any_of(original(), heldSpeaker)) takeSpeaker(draft_.pieces, draft_, false);
    if (!keepsValues()) return "leaves out a {placeholder} of the source";
    if (!tieActions()) return "must have the source's actions, in their order";
    for (Piece& piece : draft_.pieces) {
      if (!piece.value.empty() && !tieValue(piece.value)) return "has a {placeholder} that the source lacks";
    }
    for (Piece piece : draft_.pieces) {
      piece.text = builder_.keep(draft_.view(piece.text));
      story_.pieces.push_back(piece);
    }
    return {};
  }

 private:
  [[nodiscard]] std::span<const Piece> original() const { return source_.pieces.of(story_.pieces); }

  [[nodiscard]] bool isSame(const Expression& drafted, const Expression& written) const {
    if (drafted.count != written.count) return false;
    for (Index step = 0; step < drafted.count; ++step) {
      const Op& mine = draft_.ops[drafted.first + step];
      const Op& theirs = story_.ops[written.first + step];
      // In the story, an enum's case has been replaced by its value.
      if (mine.code == OpCode::Member && theirs.code <= OpCode::String) continue;
      if (mine.code != theirs.code || mine.number != theirs.number || nameIn(draft_, mine) != nameIn(story_, theirs))
        return false;
    }
    return true;
  }

  // A value that the source only selects by may go, as not every language needs it.
  [[nodiscard]] bool keepsValues() const {
    Expression selection;
    for (const Piece& written : original()) {
      if (written.kind >= PieceKind::Select && written.kind <= PieceKind::Ordinal) selection = written.value;
      if (written.kind != PieceKind::Value && written.kind != PieceKind::Selected) continue;
      bool isKept = false;
      for (const Piece& piece : draft_.pieces)
        isKept |= isSame(piece.value, written.kind == PieceKind::Value ? written.value : selection);
      if (!isKept) return false;
    }
    return true;
  }

  bool tieActions() {
    Index next = 0;
    for (const Piece& written : original()) {
      if (written.kind != PieceKind::Action) continue;
      if (next == draft_.effects.size()) return false;
      const Range mine = draft_.effects[next++].parts;
      const Range theirs = story_.effects[written.number].parts;
      if (mine.count != theirs.count) return false;
      for (Index word = 0; word < mine.count; ++word) {
        if (!isSame(draft_.words[mine.first + word].value, story_.words[theirs.first + word].value)) return false;
      }
      if (next > 1) continue;
      // The actions of one text lie side by side.
      for (Piece& piece : draft_.pieces) piece.number += piece.kind == PieceKind::Action ? written.number : 0;
    }
    return next == draft_.effects.size();
  }

  bool tieValue(Expression& value) {
    const Op& op = draft_.ops[value.first];
    if (const auto constant = draft_.constantString(value)) {
      value = builder_.addString(*constant, op.place);
      return true;
    }
    // Of two alike, such as two rolls of a die, the first is tied to the first.
    Expression match;
    for (const Piece& written : original()) {
      if (!isSame(value, written.value)) continue;
      match = written.value;
      bool isTaken = false;
      for (const Index first : taken_) isTaken |= first == match.first;
      if (!isTaken) break;
    }
    // A language may need to know more than the source does, such as the player's gender.
    if (match.empty() && value.count == 1 && op.code == OpCode::Variable) {
      const Index variable = story_.variables.find(nameIn(draft_, op));
      if (variable != kNone) match = builder_.addOp({.code = op.code, .operand = variable, .place = op.place});
    }
    taken_.push_back(match.first);
    value = match;
    return !match.empty();
  }

  StoryBuilder& builder_;
  Story& story_;
  const SourceText& source_;
  Story draft_;
  std::vector<Index> taken_;
};

}  // namespace

Range readTranslatedText(const PoEntry& entry, const SourceText& source, StoryBuilder& builder) {
  Story& story = builder.story;
  const Index first = nextIndex(story.pieces);
  const std::string_view text = entry.translation;
  std::string_view problem;
  // Most lines are plain in both languages, and need no story of their own.
  if (source.pieces.empty() && !hasAny(text, "[{\\<")) {
    story.pieces.push_back({.text = builder.keep(text)});
  } else {
    problem = TranslationParser(source, builder).read(text, entry.place);
  }
  if (!problem.empty()) {
    builder.diagnostics.warn("broken-translation", entry.place, "This translation {}. The source shows instead.",
                             {problem});
  }
  return since(first, story.pieces);
}

}  // namespace palaver
