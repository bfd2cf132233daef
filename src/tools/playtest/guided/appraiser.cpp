#include "tools/playtest/guided/appraiser.h"

#include <algorithm>

#include "story/flow.h"

namespace palaver {
namespace {

using Kind = SearchStates::Kind;

// Of a fact that lets the story change something else, where one that only lets it say something has 1.
constexpr uint32_t kUseful = 10;
constexpr uint32_t kNearerGoal = 1000;
constexpr size_t kReadsWeighed = 64;
constexpr size_t kNodesLookedAhead = 48;
// Doubling a number this often overflows it.
constexpr uint32_t kMostChanges = 1100;
constexpr uint32_t kMostAimlessSteps = 64;
// A counter that goes one way, and over so few values, is more like the stage of a quest.
constexpr double kWidestStage = 20;

uint64_t factOf(Index column, Rows::Cell code) { return (uint64_t{column} << 32U) | code; }

}  // namespace

Appraiser::Appraiser(Model& model, const Ranges& ranges, const SearchStates& states)
    : model_(model), ranges_(ranges), states_(states), waysIn_(model.story.nodes.size()) {
  for (Index node = 0; node < waysIn_.size(); ++node)
    forEachSuccessor(model.story, node, [&](Index next) { waysIn_[next] = waysIn_[next] == 0 ? 1 : 2; });
}

Index Appraiser::cellOf(Index column) const {
  const auto [kind, index] = states_.subjectOf(column);
  if (kind == Kind::Variable) return index;
  return kind == Kind::Count ? model_.cells.ofMark(index) : kNone;
}

void Appraiser::beginPlay(const Taste& taste) {
  taste_ = taste;
  held_ = {};
  changes_ = {};
  guidesByCell_ = {};
  for (const Guide* guide : taste.others) {
    for (const Index cell : guide->cells) guidesByCell_[cell].push_back(guide);
  }
  model_.budget.work(4 * taste.others.size());
}

// It looks only at what nothing else leads to.
bool Appraiser::leadsToChange(Index first) const {
  const Story& story = model_.story;
  std::vector<Index> nodes{first};
  for (size_t next = 0; next < std::min(nodes.size(), kNodesLookedAhead); ++next) {
    const Logic& logic = story.logicOf(nodes[next]);
    for (const Range effects : {logic.onEnter, logic.onDismiss}) {
      const auto changes = [](const Effect& effect) {
        return effect.variable != kNone || effect.kind == EffectKind::NextStart;
      };
      if (std::ranges::any_of(effects.of(story.effects), changes)) return true;
    }
    (next == 0 ? forEachWayOn<std::function<void(Index)>>
               : forEachSuccessor<std::function<void(Index)>>)(story, nodes[next], [&](Index successor) {
      if (waysIn_[successor] == 1) nodes.push_back(successor);
    });
  }
  return false;
}

uint32_t Appraiser::weightOf(Index column, Rows::Cell code) {
  const Index cell = cellOf(column);
  if (cell == kNone) return states_.subjectOf(column).kind == Kind::NextStart ? kUseful : 0;
  const auto [known, isNew] = weights_.try_emplace(factOf(column, code), 0);
  if (!isNew) return known->second;

  Values assumed;
  Estimator estimator(model_, [&](Index read) -> const Values& { return read == cell ? assumed : ranges_[read]; });
  const auto truthWith = [&](Index node, Values values) {
    assumed = std::move(values);
    return estimator.availability(node);
  };
  const std::vector<Cells::Read>& reads = model_.cells[cell].reads;
  for (const auto [node, pivot] : std::span(reads).first(std::min(reads.size(), kReadsWeighed))) {
    if (model_.cells.markOf(cell) == node) continue;
    const Estimator::Truth before = truthWith(node, ranges_.firstOf(cell));
    const Estimator::Truth after = truthWith(node, Values(states_.decode(column, code)));
    if (after.mayHold && !before.mayHold) known->second += leadsToChange(node) ? kUseful : 1;
    const Index past = model_.story.nodes[node].parent == kNone ? wayPast(model_.story, node) : kNone;
    if (after.mayFail && !before.mayFail)
      known->second += past != kNone && waysIn_[past] == 1 && leadsToChange(past) ? kUseful : 1;
  }
  return known->second;
}

bool Appraiser::appraiseCounter(const SearchStates::Change& change, Worth& worth) {
  const Index cell = cellOf(change.column);
  if (cell == kNone || !model_.cells[cell].isCounter()) return false;
  const Cells::Uses& uses = model_.cells[cell];
  const double before = states_.decode(change.column, change.before).number;
  const double after = states_.decode(change.column, change.after).number;
  const bool goesBothWays = uses.stepsUp && uses.stepsDown;
  const bool wantsMore = goesBothWays ? !taste_.spends : uses.stepsUp;
  const bool hasAim = wantsMore ? before <= uses.landmarks.most : before >= uses.landmarks.least;
  if (!goesBothWays && hasAim && uses.landmarks.most - uses.landmarks.least <= kWidestStage) return false;
  if ((after > before) != wantsMore) {
    worth.harms = true;
  } else if (hasAim || changes_[change.column] < kMostAimlessSteps) {
    worth.grinds = true;
  }
  return true;
}

Worth Appraiser::appraise(Index from, Index to, bool isIdle) {
  Worth worth;
  std::vector<Index> changed;
  states_.compare(from, to, [&](const SearchStates::Change& change) {
    const auto [column, before, after] = change;
    const Kind kind = states_.subjectOf(column).kind;
    model_.budget.work(2);
    // In a group that takes turns, all that is worth having is each member's first.
    if (kind == Kind::Decided || (kind == Kind::Rank && before != 0)) return;
    if (isIdle && !guidesByCell_.empty()) changed.push_back(cellOf(column));
    if (appraiseCounter(change, worth)) return;
    const uint32_t weight = weightOf(column, after);
    worth.harms |= weight < kUseful && weightOf(column, before) >= kUseful;
    if (held_.contains(factOf(column, after)) || changes_[column] >= kMostChanges) return;
    const bool isFresh = !everHeld_.contains(factOf(column, after));
    worth.isFresh |= isFresh;
    if (isFresh || taste_.wants == Taste::Wants::AnyFact || (taste_.wants == Taste::Wants::UsefulFacts && weight > 0))
      worth.gain += 1 + weight;
  });
  if (isIdle) appraiseGoals(from, to, changed, worth);
  if (taste_.goal == nullptr) return worth;

  worth.distance = taste_.goal->distance(states_, to, isIdle);
  worth.isLost = worth.distance == Guide::kLost;
  const uint32_t before = taste_.goal->distance(states_, from, isIdle);
  if (worth.distance >= Guide::kUnknown || before >= Guide::kUnknown || worth.distance == before) return worth;
  worth.harms = worth.distance > before;
  if (!worth.harms) worth.gain += kNearerGoal;
  return worth;
}

void Appraiser::appraiseGoals(Index from, Index to, std::span<const Index> changed, Worth& worth) {
  if (worth.gain == 0) return;
  for (const Index cell : changed) {
    const auto guides = guidesByCell_.find(cell);
    if (guides == guidesByCell_.end()) continue;
    for (const Guide* guide : guides->second) {
      const uint32_t before = guide->distance(states_, from, true);
      const uint32_t after = guide->distance(states_, to, true);
      worth.harms |= after == Guide::kLost && before != Guide::kLost;
      worth.gain += after < before ? 2 : 0;
    }
  }
}

void Appraiser::hold(Index from, Index to) {
  states_.compare(from, to, [&](const SearchStates::Change& change) {
    held_.insert(factOf(change.column, change.before));
    held_.insert(factOf(change.column, change.after));
    everHeld_.insert(factOf(change.column, change.after));
    ++changes_[change.column];
  });
}

bool Appraiser::promise(Index from, Index to) {
  bool isFresh = false;
  states_.compare(from, to, [&](const SearchStates::Change& change) {
    isFresh |= everHeld_.insert(factOf(change.column, change.after)).second;
  });
  return isFresh;
}

}  // namespace palaver
