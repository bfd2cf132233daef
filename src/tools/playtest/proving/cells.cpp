#include "tools/playtest/proving/cells.h"

#include "runtime/state/state.h"
#include "story/flow.h"

namespace palaver {
namespace {

// How far reads are followed into smart variables.
constexpr int kFormulaDepth = 3;

}  // namespace

Index startOfOperand(const Story& story, Index last) {
  for (uint32_t wanted = 1;; --last) {
    wanted += signatureOf(story.ops[last]).operands;
    if (--wanted == 0) return last;
  }
}

Expression stepOf(const Story& story, const Effect& effect) {
  const auto ops = effect.value.of(story.ops);
  const auto isSelf = [&](const Op& op) { return op.code == OpCode::Variable && op.operand == effect.variable; };
  if (effect.variable == kNone || story.variables[effect.variable].initial.type == Type::String || ops.size() < 3 ||
      !isSelf(ops.front()) || (ops.back().code != OpCode::Add && ops.back().code != OpCode::Subtract))
    return {};
  const Expression step{effect.value.first + 1, effect.value.count - 2};
  const bool isPlain =
      startOfOperand(story, step.end() - 1) == step.first && std::ranges::none_of(step.of(story.ops), isSelf);
  return isPlain ? step : Expression{};
}

Values anyLike(const std::vector<Value>& guesses) {
  Values any;
  for (const Value& guess : guesses) any.add(Values::anyOf(guess.type));
  return any;
}

Cells::Cells(const Story& story, const Relevance& relevance, const HostValues& host)
    : story_(story),
      relevance_(relevance),
      firstMark_(nextIndex(story.variables.items)),
      firstNextStart_(firstMark_ + markOfConversation(story, nextIndex(story.conversations.items))),
      uses_(ofNextStart(nextIndex(story.conversations.items))) {
  for (Index index = 0; index < firstMark_; ++index) {
    const Variable& variable = story.variables[index];
    uses_[index].landmarks = Interval::of(variable.initial.number);
    if (const Index listed = host.variables.find(story.view(variable.name)); listed != kNone) {
      for (const Value& value : host.variables[listed].values) uses_[index].fromGame.add(value);
    } else if (variable.initial.type == Type::None && !relevance.isAssigned(index)) {
      uses_[index].fromGame = anyLike(relevance.guessesFor(index));
    }
  }
  for (Index node = 0; node < story.nodes.size(); ++node) {
    const Logic& logic = story.logicOf(node);
    if (relevance.capOfMark(node) > 0) uses_[ofMark(node)].writers.push_back(node);
    if (logic.once) uses_[ofMark(node)].reads.push_back({node, NAN});
    const Index visits = markOfConversation(story, story.nodes[node].conversation);
    if (relevance.capOfMark(visits) > 0) uses_[ofMark(visits)].writers.push_back(node);
    noteReads(node, logic.condition, 0);
    if (const Link* link = linkOf(story, node)) noteReads(node, link->key, 0);
    for (const Range effects : {logic.onEnter, logic.onDismiss}) {
      for (const Effect& effect : effects.of(story.effects)) noteEffect(node, effect);
    }
  }
}

void Cells::noteReads(Index node, Expression expression, int depth) {
  for (Index index = expression.first; index < expression.end(); ++index) {
    const Op& op = story_.ops[index];
    Index cell = op.code == OpCode::Variable ? op.operand : kNone;
    if (cell != kNone && depth < kFormulaDepth) noteReads(node, story_.variables[cell].formula, depth + 1);
    if (const Index mark = relevance_.markReadBy(index); mark != kNone) cell = ofMark(mark);
    if (cell == kNone) continue;
    const Value bound = relevance_.comparedWith(index);
    uses_[cell].reads.push_back({node, bound.type == Type::Number ? bound.number : NAN});
    if (bound.type == Type::Number) uses_[cell].landmarks = uses_[cell].landmarks.joined(Interval::of(bound.number));
  }
}

void Cells::noteEffect(Index node, const Effect& effect) {
  if (effect.kind == EffectKind::NextStart) {
    uses_[ofNextStart(story_.nodes[node].conversation)].writers.push_back(node);
    const Index target = story_.conversations.find(targetOf(story_, effect).ids[0]);
    if (effect.restartsTarget && target != kNone) uses_[ofNextStart(target)].writers.push_back(node);
  }
  const Expression step = stepOf(story_, effect);
  noteReads(node, step.empty() ? effect.value : step, 0);
  if (effect.variable == kNone) return;
  Uses& uses = uses_[effect.variable];
  uses.writers.push_back(node);
  if (step.empty()) {
    for (const Op& op : effect.value.of(story_.ops)) {
      if (op.code == OpCode::Number) uses.landmarks = uses.landmarks.joined(Interval::of(op.number));
    }
    return;
  }
  const bool adds = story_.ops[step.end()].code == OpCode::Add;
  (adds == (story_.constantValue(step).number >= 0) ? uses.stepsUp : uses.stepsDown) = true;
}

}  // namespace palaver
