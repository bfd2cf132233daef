#include "tools/playtest/scripted_stand_in.h"

#include <algorithm>
#include <utility>

#include "tools/finding.h"

namespace palaver {
namespace {

// Beyond these, outcomes are sampled, not tried one by one.
constexpr double kMostOutcomes = 100;
constexpr uint32_t kSamples = 21;
constexpr size_t kMostDecisions = 48;

bool areBooleans(const std::vector<Value>& values) {
  return std::ranges::all_of(values, [](const Value& value) { return value.type == Type::Boolean; });
}

}  // namespace

ScriptedStandIn::ScriptedStandIn(Context& context, const Relevance& relevance, const HostValues& host)
    : rotated(context.story->groups.size()),
      context_(context),
      story_(*context.story),
      relevance_(relevance),
      host_(host),
      hostVariableOf_(story_.variables.items.size(), kNone),
      guesses_(hostVariableOf_.size()) {
  context.standIn = this;
  for (Index index = 0; index < hostVariableOf_.size(); ++index) {
    const Variable& variable = story_.variables[index];
    const Index listed = host.variables.find(story_.view(variable.name));
    // A story can only be reading such a variable because the game sets it.
    const bool mustBeTheGames = variable.initial.type == Type::None && !relevance.isAssigned(index);
    if (!relevance.variableMatters(index) || !variable.formula.empty() || (listed == kNone && !mustBeTheGames))
      continue;
    hostVariableOf_[index] = nextIndex(hostVariables);
    hostVariables.push_back(
        {index, listed == kNone ? relevance.guessesFor(index) : host.variables[listed].values, listed == kNone});
  }
}

void ScriptedStandIn::begin(std::span<const uint32_t> outcomes) {
  outcomes_ = outcomes;
  decisions.clear();
  sampled = guessed = false;
}

std::vector<uint32_t> ScriptedStandIn::outcomes() const {
  std::vector<uint32_t> taken(decisions.size());
  std::ranges::transform(decisions, taken.begin(), &Decision::outcome);
  return taken;
}

bool ScriptedStandIn::nextOutcomes(std::vector<uint32_t>& next) const {
  next = outcomes();
  while (!next.empty() && next.back() + 1 >= decisions[next.size() - 1].count) next.pop_back();
  if (!next.empty()) ++next.back();
  return !next.empty();
}

// A silent loop may roll a million times.
bool ScriptedStandIn::narrates() const { return narration != nullptr && decisions.size() <= kMostDecisions; }

Index ScriptedStandIn::decide(size_t choices) {
  const auto count = static_cast<uint32_t>(choices);
  const bool isScripted = decisions.size() < outcomes_.size();
  if (fallback == Fallback::Natural && !isScripted) return kNone;
  uint32_t outcome = isScripted ? std::min(outcomes_[decisions.size()], count - 1) : 0;
  // A loop that rolls until it wins would never win on first outcomes.
  const bool isTooLong = decisions.size() >= kMostDecisions;
  if (!isScripted && (isTooLong || fallback == Fallback::AnyOutcome)) outcome = random.below(count);
  sampled = sampled || isTooLong;
  decisions.push_back({outcome, isTooLong ? 1 : count});
  return outcome;
}

std::optional<double> ScriptedStandIn::roll(const Op& op, double outcomes) {
  if (!relevance_.matters(op) || outcomes == 1) return std::nullopt;
  const bool isSampled = outcomes < 1 || outcomes > kMostOutcomes;
  const Index outcome = decide(isSampled ? kSamples : static_cast<size_t>(outcomes));
  if (outcome == kNone) return std::nullopt;
  sampled = sampled || isSampled;
  const double fraction = isSampled ? std::min(outcome / (kSamples - 1.0), 1 - 1e-9) : (outcome + 0.5) / outcomes;
  if (narrates()) {
    const std::string result = isSampled
                                   ? fill("{}% of its range", {formatNumber(std::round(fraction * 100))})
                                   : fill("outcome {} of {}", {formatNumber(outcome + 1), formatNumber(outcomes)});
    narration->push_back(fill("{}() gives {}", {kBuiltins[op.operand].name, result}));
  }
  return fraction;
}

Index ScriptedStandIn::pick(const Group& group, std::span<const Index> candidates) {
  if (relevance_.mayRotate(group)) {
    foundRotation |= std::exchange(rotated[static_cast<size_t>(&group - story_.groups.data())], 1) == 0;
    return kNone;
  }
  const Index outcome = decide(candidates.size());
  if (outcome == kNone) return kNone;

  if (narrates() && !relevance_.isWording(group)) {
    narration->push_back(fill("the group picks {q}", {labelOf(story_, candidates[outcome])}));
  }
  return candidates[outcome];
}

Value ScriptedStandIn::choose(const std::vector<Value>& values, bool isGuess, bool matters, Parts what) {
  const Index outcome = matters ? decide(values.size()) : kNone;
  if (outcome == kNone) return values.front();
  // True and false are all the booleans that there are.
  guessed = guessed || (isGuess && !areBooleans(values));
  if (narrates()) narration->push_back(join({join(what), literalFor(values[outcome])}));
  return values[outcome];
}

Value ScriptedStandIn::answer(const Op& call) {
  const std::string_view name = story_.view(story_.functions[call.operand].name);
  const Index listed = host_.functions.find(name);
  return choose(listed == kNone ? relevance_.guessesFor(call) : host_.functions[listed].values, listed == kNone,
                relevance_.matters(call), {name, "() gives "});
}

Value ScriptedStandIn::resultOf(std::string_view action, Index variable) {
  const Index listed = host_.actions.find(action);
  if (listed == kNone && guesses_[variable].empty()) guesses_[variable] = relevance_.guessesFor(variable);
  return choose(listed == kNone ? guesses_[variable] : host_.actions[listed].values, listed == kNone,
                relevance_.variableMatters(variable), {"the action ", quote(action), " gives "});
}

void ScriptedStandIn::gameActed() {
  for (HostVariable& host : hostVariables) host.isDecided = false;
}

void ScriptedStandIn::didAssign(Index variable) {
  if (hostVariableOf_[variable] != kNone) hostVariables[hostVariableOf_[variable]].isDecided = true;
}

bool ScriptedStandIn::needsText(Index node, Index speaker) const {
  return isWatched || relevance_.textMayFail(node) || (speaker != kNone && relevance_.nameMayFail(speaker));
}

bool ScriptedStandIn::needsArguments(const Effect& action) const { return isWatched || relevance_.mayFail(action); }

void ScriptedStandIn::willRead(const Op& op) {
  if (hostVariableOf_[op.operand] == kNone || !relevance_.matters(op)) return;
  HostVariable& host = hostVariables[hostVariableOf_[op.operand]];
  if (host.isDecided) return;
  host.isDecided = true;
  // The first outcome leaves it as the story has it: its default, or what the story last set.
  const Value initial = story_.valueOf(story_.variables[op.operand].initial);
  const Value own = relevance_.isAssigned(op.operand) ? context_.state.value(op.operand) : initial;
  const size_t first = own.type == Type::None ? 0 : 1;
  const Index outcome = decide(host.values.size() + first);
  if (outcome == kNone && context_.state.value(op.operand).type != Type::None) return;
  const bool isOwn = outcome < first;
  const Value& value = isOwn ? own : host.values[outcome == kNone ? 0 : outcome - first];
  guessed = guessed || host.isGuess;
  context_.state.assign(op.operand, value);
  if (narrates() && !isOwn)
    narration->push_back(
        fill("the game sets ${} to {}", {story_.view(story_.variables[op.operand].name), literalFor(value)}));
}

}  // namespace palaver
