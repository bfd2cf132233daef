#include "story/image/validator.h"

#include <algorithm>
#include <cmath>

#include "story/flow.h"
#include "story/image/fields.h"
#include "story/image/layout.h"

namespace palaver {
namespace {

// Checks each field by itself, and notes the expressions and texts for checking once their own records have been.
class FieldChecker {
 public:
  explicit FieldChecker(const Story& story)
      : expressionEnds(story.ops.size()), textEnds(story.pieces.size()), story_(story) {}

  void plain(const auto&... /*fields*/) {}
  void flag(const auto&... fields) { (checkByte(&fields, 1), ...); }
  void string(const auto&... fields) { (stringOf(fields, story_.pool), ...); }
  void number(double field) { isSound &= std::isfinite(field); }
  void upTo(const auto& field, auto last) { checkByte(&field, static_cast<uint8_t>(last)); }
  void index(Index field, const auto& table) { isSound &= field < table.size(); }
  void indexOrNone(Index field, const auto& table) { isSound &= field == kNone || field < table.size(); }
  void range(Range field, const auto& table) { fits(field, table.size()); }
  void expression(Expression field) { note(field, expressionEnds); }
  void text(Range field) { note(field, textEnds); }

  // The pool is valid UTF-8, so a string is too if it cuts no character.
  void stringOf(StringRef field, const StringPool& pool) {
    if (!fits({field.offset, field.size}, pool.bytes.size())) return;
    const auto isBoundary = [&](size_t at) { return at == pool.bytes.size() || !isUtf8Continuation(pool.bytes[at]); };
    isSound &= isBoundary(field.offset) && isBoundary(field.offset + field.size);
  }

  bool isSound = true;
  // By the first op or piece of each range that is in use: its end. Zero for the others.
  std::vector<Index> expressionEnds;
  std::vector<Index> textEnds;

 private:
  // A bool may not be read as one until it is known to be 0 or 1.
  void checkByte(const void* field, uint8_t most) { isSound &= *static_cast<const uint8_t*>(field) <= most; }

  bool fits(Range field, size_t size) {
    isSound &= field.first <= size && field.count <= size - field.first;
    return isSound;
  }

  void note(Range field, std::vector<Index>& ends) {
    if (!fits(field, ends.size()) || field.empty()) return;
    isSound &= ends[field.first] == 0 || ends[field.first] == field.end();
    ends[field.first] = field.end();
  }

  const Story& story_;
};

// Ranges that overlapped could make the checks take the square of the size, and no reader makes them.
bool areAllSound(const Story& story, const std::vector<Index>& ends, bool (*isSound)(const Story&, Range)) {
  Index checked = 0;
  for (Index first = 0; first < ends.size(); ++first) {
    if (ends[first] == 0) continue;
    if (first < checked || !isSound(story, {first, ends[first] - first})) return false;
    checked = ends[first];
  }
  return true;
}

// It leaves one value, takes none that it has not put there, and has the same stack whether or not it skips.
bool isExpression(const Story& story, Range expression) {
  std::vector<Index> depthBefore{0};
  for (const Op& op : expression.of(story.ops)) {
    const uint32_t operands = signatureOf(op).operands;
    if (op.code == OpCode::Member || operands > depthBefore.back()) return false;
    if (op.code == OpCode::Builtin &&
        (op.count < kBuiltins[op.operand].fewestArguments || op.count > kBuiltins[op.operand].mostArguments))
      return false;
    depthBefore.push_back(depthBefore.back() - operands + 1);
  }
  for (Index step = 0; step < expression.count; ++step) {
    const Op& op = story.ops[expression.first + step];
    if (op.code != OpCode::SkipIfFalse && op.code != OpCode::SkipIfTrue) continue;
    if (op.operand >= expression.count - step || depthBefore[step + 1 + op.operand] != depthBefore[step]) return false;
  }
  return depthBefore.back() == 1;
}

// A selection holds nothing but cases, and a case holds no selection.
bool isText(const Story& story, Range text) {
  Index selectionEnd = 0;
  Index caseEnd = 0;
  for (Index index = text.first; index < text.end(); ++index) {
    const Piece& piece = story.pieces[index];
    const bool isInSelection = index < selectionEnd;
    if ((piece.kind == PieceKind::Case) != (isInSelection && index >= caseEnd)) return false;
    if (piece.kind == PieceKind::Case) {
      if (piece.number >= selectionEnd - index) return false;
      caseEnd = index + 1 + piece.number;
    } else if (piece.kind >= PieceKind::Select && piece.kind <= PieceKind::Ordinal) {
      if (isInSelection || piece.number >= text.end() - index) return false;
      selectionEnd = index + 1 + piece.number;
    } else if (piece.kind == PieceKind::Action && story.effects[piece.number].kind != EffectKind::Action) {
      return false;
    }
  }
  return true;
}

bool isSoundNode(const Story& story, Index index) {
  const Node& node = story.nodes[index];
  if (!story.conversations[node.conversation].nodes.contains(index)) return false;
  if (node.parent != kNone && !story.nodes[node.parent].responses.contains(index)) return false;
  for (const Node& response : node.responses.of(story.nodes)) {
    if (response.parent != index || !response.hasText || response.conversation != node.conversation) return false;
  }
  // A save must be able to name a line, and to find it among its conversation's.
  if (!node.hasId && (node.hasText || !node.responses.empty() || node.idIsOwn || node.idSource != IdSource::Key))
    return false;
  // A block that held its own gate would have no outermost one.
  if (const Range& block = story.logicOf(index).block; !block.empty() && block.first <= index) return false;
  // Picks that led back would never end, as no limit counts them.
  const Group* group = groupOf(story, index);
  return group == nullptr || group->candidates.empty() || group->candidates.first > index;
}

bool recordsFitTogether(const Story& story) {
  bool fit = !story.logic.empty() && !story.deliveries.empty() && !story.languages.empty();
  for (Index node = 0; fit && node < story.nodes.size(); ++node) fit = isSoundNode(story, node);
  for (const Effect& effect : story.effects) {
    fit &= effect.kind != EffectKind::Action || !effect.parts.empty();
    fit &= effect.kind != EffectKind::NextStart || effect.parts.count == 1 || effect.parts.count == 2;
  }
  for (const Link& link : story.links)
    fit &= link.kind >= LinkKind::Return || link.target != kNone || !link.key.empty();
  for (const Direction& direction : story.directions)
    fit &= direction.kind != DirectionKind::Enter || direction.character != kNone;
  for (const Character& character : story.characters.items) fit &= character.columns > 0 && character.rows > 0;
  for (const Track& track : story.tracks.items) fit &= !track.mixes.empty();
  for (const Language& language : story.languages)
    fit &= language.texts.empty() || language.texts.count == story.slotCount();
  for (Index index = 0; index < story.routines.size(); ++index) {
    const Routine& routine = story.routines[index];
    fit &= story.conversations[story.nodes[routine.start].conversation].routine == index;
  }
  const SourceMap& sources = story.sources;
  return fit && std::ranges::is_sorted(sources.files, {}, &SourceMap::File::start) &&
         std::ranges::is_sorted(sources.lineStarts) &&
         std::ranges::is_sorted(sources.continuations, {}, &SourceMap::Continuations::start);
}

}  // namespace

bool isSound(const Story& story) {
  for (const StringPool* pool : {&story.pool, &story.sources.names}) {
    if (findInvalidUtf8({pool->bytes.data(), pool->bytes.size()}) != std::string_view::npos) return false;
  }
  FieldChecker checker(story);
  visitFields(checker, story, story.settings);
  forEachTable(story, [&](const auto& table) {
    if constexpr (!std::integral<typename std::remove_cvref_t<decltype(table)>::value_type>) {
      for (const auto& record : table) visitFields(checker, story, record);
    }
  });
  return checker.isSound && areAllSound(story, checker.expressionEnds, isExpression) &&
         areAllSound(story, checker.textEnds, isText) && recordsFitTogether(story);
}

}  // namespace palaver
