#include "tools/playtest/relevance.h"

#include <algorithm>
#include <utility>

#include "runtime/state/state.h"
#include "tools/playtest/wanted_types.h"

namespace palaver {
namespace {

bool isComparison(OpCode code) { return code >= OpCode::Less && code <= OpCode::NotEqual; }

bool isBuiltin(const Op& op, Builtin builtin) {
  return op.code == OpCode::Builtin && op.operand == static_cast<Index>(builtin);
}

void addOnce(std::vector<Value>& values, const Value& value) {
  if (std::ranges::find(values, value) == values.end()) values.push_back(value);
}

void addAnyOf(Type type, std::vector<Value>& values) {
  if (type == Type::String) return addOnce(values, Value::ofString("?"));
  addOnce(values, type == Type::Boolean ? Value::ofBoolean(false) : Value::ofNumber(1));
  addOnce(values, type == Type::Boolean ? Value::ofBoolean(true) : Value::ofNumber(0));
}

}  // namespace

Relevance::Relevance(const Story& story)
    : story_(story),
      ops_(story.ops.size()),
      wanted_(story.ops.size()),
      riskyLogic_(story.logic.size()),
      variables_(story.variables.items.size()),
      markCaps_(story.nodes.size() + story.conversations.items.size()) {
  for (Index index = 0; index < story_.ops.size(); ++index) {
    if (story_.ops[index].code == OpCode::Variable) variables_[story_.ops[index].operand].reads.push_back(index);
  }
  for (Index index = 0; index < variables_.size(); ++index)
    variables_[index].sources.push_back(story_.variables[index].formula);
  for (Index index = 0; index < story_.logic.size(); ++index) noteLogic(index);
  for (const Character& character : story_.characters.items)
    riskyNames_.push_back(noteText(character.namePieces) ? 1 : 0);
  for (const Effect& effect : story_.effects) noteEffect(effect);
  for (const Link& link : story_.links) pending_.push_back(link.key);
  spread();
  addWantedTypes(story_, wanted_);

  for (Index node = 0; node < story_.nodes.size(); ++node) markCaps_[node] = story_.logicOf(node).once ? 1 : 0;
  for (Index index = 0; index < story_.ops.size(); ++index) {
    const Op& op = story_.ops[index];
    if (matters(op) && (isBuiltin(op, Builtin::Visited) || isBuiltin(op, Builtin::VisitedCount))) noteVisit(index);
  }
  for (Index variable = 0; variable < variables_.size(); ++variable) capVariable(variable);
}

bool Relevance::mayFail(Expression expression) const {
  bool readsVariable = false;
  for (Index index = expression.first; index < expression.end(); ++index) {
    const Op& op = story_.ops[index];
    if (op.code == OpCode::Divide || op.code == OpCode::Remainder) {
      const Op& divisor = story_.ops[index - 1];
      if (divisor.code != OpCode::Number || divisor.number == 0) return true;
    }
    // A constant step never overflows. A product may, and so may a sum that can double.
    const bool isSum = op.code == OpCode::Add || op.code == OpCode::Subtract;
    const bool mayGrow =
        op.code == OpCode::Multiply || (isSum && story_.constantValue({index - 1, 1}).type == Type::None);
    if (mayGrow && readsVariable) return true;
    if (isBuiltin(op, Builtin::Number) || isBuiltin(op, Builtin::Bool)) return true;
    if (op.code != OpCode::Variable) continue;
    readsVariable = true;
    const Variable& variable = story_.variables[op.operand];
    if (variable.initial.type == Type::None || !variable.formula.empty()) return true;
  }
  return false;
}

bool Relevance::mayFail(const Effect& action) const {
  return std::ranges::any_of(action.parts.of(story_.words), [this](const Word& word) { return mayFail(word.value); });
}

void Relevance::noteLogic(Index index) {
  const Logic& logic = story_.logic[index];
  if (!logic.condition.empty()) {
    pending_.push_back(logic.condition);
    wanted_[logic.condition.end() - 1] = Type::Boolean;
  }
  for (const Range pieces : {logic.text, logic.lockedReason}) riskyLogic_[index] |= noteText(pieces) ? 1 : 0;
}

bool Relevance::noteText(Range pieces) {
  bool isRisky = false;
  for (const Piece& piece : pieces.of(story_.pieces)) {
    if (mayFail(piece.value)) pending_.push_back(piece.value);
    isRisky =
        isRisky || mayFail(piece.value) || (piece.kind == PieceKind::Action && mayFail(story_.effects[piece.number]));
  }
  return isRisky;
}

void Relevance::noteEffect(const Effect& effect) {
  if (effect.kind == EffectKind::Action) {
    for (const Word& word : effect.parts.of(story_.words)) {
      if (mayFail(word.value)) pending_.push_back(word.value);
    }
  }
  if (mayFail(effect.value)) pending_.push_back(effect.value);
  if (effect.variable == kNone) return;
  VariableFacts& facts = variables_[effect.variable];
  facts.isAssigned = true;
  facts.sources.push_back(effect.value);
  if (effect.value.empty()) {
    facts.cap = kUncapped;
  } else {
    wanted_[effect.value.end() - 1] = story_.variables[effect.variable].initial.type;
  }
}

// A variable matters if an expression that matters reads it, and then so does everything that is assigned to it.
void Relevance::spread() {
  while (!pending_.empty()) {
    const Expression expression = pending_.back();
    pending_.pop_back();
    for (Index index = expression.first; index < expression.end(); ++index) {
      ops_[index] = 1;
      if (story_.ops[index].code != OpCode::Variable) continue;
      VariableFacts& facts = variables_[story_.ops[index].operand];
      if (!facts.matters) pending_.insert(pending_.end(), facts.sources.begin(), facts.sources.end());
      facts.matters = true;
    }
  }
}

Value Relevance::comparedWith(Index op) const {
  const std::vector<Op>& ops = story_.ops;
  if (op + 2 < ops.size() && isComparison(ops[op + 2].code)) {
    if (Value right = story_.constantValue({op + 1, 1}); right.type != Type::None) return right;
  }
  const bool isRightSide = ops[op].count == 0 && op > 0 && op + 1 < ops.size() && isComparison(ops[op + 1].code);
  return isRightSide ? story_.constantValue({op - 1, 1}) : Value{};
}

std::vector<Value> Relevance::idsOfVisit(Index index) const {
  const Op& op = story_.ops[index];
  std::vector<Value> ids;
  if (!isBuiltin(op, Builtin::Visited) && !isBuiltin(op, Builtin::VisitedCount)) return ids;
  for (Index argument = index - op.count; argument < index; ++argument) {
    if (ids.emplace_back(story_.constantValue({argument, 1})).type != Type::String) return {};
  }
  return ids;
}

Index Relevance::markReadBy(Index op) const {
  const std::vector<Value> ids = idsOfVisit(op);
  return ids.empty() ? kNone : findMark(story_, pathOfVisit(story_, {}, ids));
}

void Relevance::noteVisit(Index index) {
  const Op& op = story_.ops[index];
  const Value bound = comparedWith(index);
  double cap = bound.type == Type::Number ? std::max(1.0, std::floor(bound.number) + 1) : kUncapped;
  if (isBuiltin(op, Builtin::Visited)) cap = 1;

  // Where the name is worked out while playing, it could be any.
  Range marks{0, nextIndex(markCaps_)};
  if (!idsOfVisit(index).empty()) {
    const Index mark = markReadBy(index);
    marks = {mark, mark == kNone ? 0U : 1U};
  } else if (op.count == 1) {
    marks = since(nextIndex(story_.nodes), markCaps_);
  }
  if (marks.count > 1 && std::exchange(sweptCaps_[marks.first == 0 ? 0 : 1], cap) == cap) return;
  for (Index mark = marks.first; mark != marks.end(); ++mark) markCaps_[mark] = std::max(markCaps_[mark], cap);
}

void Relevance::capVariable(Index variable) {
  VariableFacts& facts = variables_[variable];
  std::vector<Index> increments;
  for (const Expression source : facts.sources) {
    if (source.empty() || story_.constantValue(source).type != Type::None) continue;
    const auto ops = source.of(story_.ops);
    const bool isIncrement = ops.size() == 3 && ops[0].code == OpCode::Variable && ops[0].operand == variable &&
                             ops[1].code == OpCode::Number && ops[2].code == OpCode::Add;
    if (isIncrement) {
      increments.push_back(source.first);
    } else {
      facts.cap = kUncapped;
    }
  }
  std::ranges::sort(increments);
  for (const Index read : facts.reads) {
    if (ops_[read] == 0 || std::ranges::binary_search(increments, read)) continue;
    const Value bound = comparedWith(read);
    facts.cap = std::max(facts.cap, bound.type == Type::Number ? std::floor(bound.number) + 1 : kUncapped);
  }
  if (increments.empty()) facts.cap = kUncapped;
}

bool Relevance::isWording(const Group& group) const {
  const Node& first = story_.nodes[group.candidates.first];
  for (Index candidate = group.candidates.first; candidate < group.candidates.end(); ++candidate) {
    const Node& node = story_.nodes[candidate];
    const Logic& logic = story_.logicOf(candidate);
    const bool acts = !logic.onEnter.empty() || !logic.onDismiss.empty() || logic.link != kNone || logic.group != kNone;
    const bool differs = node.next != first.next || node.hasText != first.hasText;
    if (acts || differs || !node.responses.empty() || markCaps_[candidate] > 0 || textMayFail(candidate)) return false;
  }
  return true;
}

void Relevance::addGuesses(Index op, std::vector<Value>& guesses) const {
  const Value bound = comparedWith(op);
  if (bound.type == Type::Number) {
    for (const double offset : {0, -1, 1}) addOnce(guesses, Value::ofNumber(bound.number + offset));
  } else if (bound.type != Type::None) {
    addAnyOf(bound.type, guesses);
    addOnce(guesses, bound);
  } else if (wanted_[op] != Type::None) {
    addAnyOf(wanted_[op], guesses);
  }
}

std::vector<Value> Relevance::guessesFor(const Op& call) const {
  std::vector<Value> guesses;
  addGuesses(indexOf(call), guesses);
  if (guesses.empty()) addAnyOf(Type::Number, guesses);
  return guesses;
}

std::vector<Value> Relevance::guessesFor(Index variable) const {
  constexpr size_t kEnough = 12;
  std::vector<Value> guesses;
  for (const Index read : variables_[variable].reads) {
    if (guesses.size() < kEnough) addGuesses(read, guesses);
  }
  const Type type = story_.variables[variable].initial.type;
  if (guesses.empty()) addAnyOf(type == Type::None ? Type::String : type, guesses);
  return guesses;
}

}  // namespace palaver
