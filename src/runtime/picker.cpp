#include "runtime/picker.h"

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

void keepMostSpecific(std::vector<Index>& candidates, const Story& story) {
  keepBest(candidates, [&](Index candidate) { return story.logicOf(candidate).specificity; });
}

// Like cards: each comes up once a round, and a round never opens with the one that closed the last.
// Where specificity counts, each round goes from the most specific down.
Index deal(std::vector<Index>& candidates, Strategy strategy, const Story& story, State& state) {
  keepBest(candidates, [&](Index candidate) { return state.mark(candidate).dealt == 0 ? 1 : 0; });
  if (state.mark(candidates.front()).dealt != 0) {
    for (const Index candidate : candidates) state.touch(candidate).dealt = 0;
    const auto recency = [&](Index candidate) { return state.mark(candidate).recency; };
    if (candidates.size() > 1) candidates.erase(std::ranges::max_element(candidates, {}, recency));
  }
  if (strategy == Strategy::SpecificShuffle) keepMostSpecific(candidates, story);
  const Index dealt = candidates[state.random.below(nextIndex(candidates))];
  state.touch(dealt).dealt = 1;
  return dealt;
}

Index pickSalient(std::vector<Index>& candidates, Context& context) {
  const Saliency saliency = context.saliency;
  if (saliency == Saliency::BestLeastRecentlySeen || saliency == Saliency::RandomBestLeastRecentlySeen) {
    keepBest(candidates, [&](Index candidate) { return -static_cast<int64_t>(context.state.mark(candidate).count); });
  }
  if (saliency != Saliency::First && saliency != Saliency::Random) keepMostSpecific(candidates, *context.story);
  return candidates[saliency >= Saliency::RandomBestLeastRecentlySeen
                        ? context.state.random.below(nextIndex(candidates))
                        : 0];
}

}  // namespace

Index pick(const Group& group, Context& context) {
  const Story& story = *context.story;
  State& state = context.state;
  std::vector<Index> candidates;
  for (Index candidate = group.candidates.first; candidate < group.candidates.end(); ++candidate) {
    if (context.isAvailable(candidate)) candidates.push_back(candidate);
  }
  if (candidates.empty() || context.failed()) return kNone;

  keepBest(candidates, [&](Index candidate) { return story.logicOf(candidate).priority; });
  if (group.strategy == Strategy::Specific) keepMostSpecific(candidates, story);
  if (context.oracle != nullptr && group.strategy != Strategy::First && candidates.size() > 1) {
    if (const Index given = context.oracle->pick(group, candidates); given != kNone) return given;
  }
  if (group.strategy == Strategy::Salient) return pickSalient(candidates, context);
  if (group.strategy == Strategy::Specific || group.strategy == Strategy::LeastRecent) {
    keepBest(candidates, [&](Index candidate) { return -static_cast<int64_t>(state.mark(candidate).recency); });
  }
  const Index picked =
      group.strategy >= Strategy::Shuffle ? deal(candidates, group.strategy, story, state) : candidates.front();
  state.touch(picked).recency = ++state.clock;
  return picked;
}

}  // namespace palaver
