#include "runtime/stepping/picker.h"

#include <algorithm>

namespace palaver {
namespace {

// Keeps the candidates with the highest score, in their order.
template <typename Score>
void keepBest(std::vector<Index>& candidates, Score score) {
  int64_t best = INT64_MIN;
  size_t kept = 0;
  for (const Index candidate : candidates) {
    const int64_t own = score(candidate);
    if (own > best) kept = 0;
    if (own >= best) candidates[kept++] = candidate;
    best = std::max(best, own);
  }
  candidates.resize(kept);
}

void keepNotYetDealt(std::vector<Index>& candidates, State& state) {
  keepBest(candidates, [&](Index candidate) { return state.mark(candidate).dealt == 0 ? 1 : 0; });
  if (state.mark(candidates.front()).dealt == 0) return;
  // All have been dealt, so a new round begins.
  for (const Index candidate : candidates) state.touch(candidate).dealt = 0;
  const auto recency = [&](Index candidate) { return state.mark(candidate).recency; };
  if (candidates.size() > 1) candidates.erase(std::ranges::max_element(candidates, {}, recency));
}

void narrow(std::vector<Index>& candidates, Preference preference, Context& context) {
  if (preference == Preference::NotYetDealt) return keepNotYetDealt(candidates, context.state);
  keepBest(candidates, [&](Index candidate) -> int64_t {
    const Mark& mark = context.state.mark(candidate);
    switch (preference) {
      case Preference::MostSpecific: return context.story->logicOf(candidate).specificity;
      case Preference::LeastPlayed: return -int64_t{mark.count};
      case Preference::LeastRecent: return -int64_t{mark.recency};
      default: return 0;
    }
  });
}

}  // namespace

Index pick(const Group& group, Context& context) {
  State& state = context.state;
  std::vector<Index> candidates;
  for (Index candidate = group.candidates.first; candidate < group.candidates.end(); ++candidate) {
    if (context.evaluator.isAvailable(candidate)) candidates.push_back(candidate);
  }
  if (candidates.empty() || context.fault.isRaised()) return kNone;
  keepBest(candidates, [&](Index candidate) { return context.story->logicOf(candidate).priority; });

  // A stand-in may pick any that chance, the game's rule or earlier picks could lead to.
  if (context.standIn != nullptr && (group.followsGameRule || group.rule.first != Preference::None)) {
    if (group.rule.first == Preference::MostSpecific) narrow(candidates, Preference::MostSpecific, context);
    const Index given = candidates.size() > 1 ? context.standIn->pick(group, candidates) : kNone;
    if (given != kNone) return given;
  }

  const PickRule rule = group.followsGameRule ? context.gameRule : group.rule;
  narrow(candidates, rule.first, context);
  narrow(candidates, rule.second, context);
  const Index picked = candidates[rule.atRandom ? state.random.below(nextIndex(candidates)) : 0];
  if (rule.prefers(Preference::NotYetDealt)) state.touch(picked).dealt = 1;
  if (rule.prefers(Preference::NotYetDealt) || rule.prefers(Preference::LeastRecent))
    state.touch(picked).recency = ++state.clock;
  return picked;
}

}  // namespace palaver
