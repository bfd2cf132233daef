#include "tools/playtest/guided/explorer.h"

#include <algorithm>

namespace palaver {
namespace {

using Wants = Appraiser::Taste::Wants;

// With every group that could take turns doing so from the start, the states never have to be numbered again.
PlaytestSetup& withAllRotations(PlaytestSetup& setup) {
  setup.rotateAll();
  return setup;
}

}  // namespace

Explorer::Explorer(PlaytestSetup& setup, Model& model, const Ranges& ranges, Findings& findings, uint64_t seed)
    : simulator(withAllRotations(setup)),
      model_(model),
      findings_(findings),
      appraiser_(model, ranges, simulator.states()),
      look_(setup, simulator, appraiser_, plays_, findings, seed) {
  simulator.standIn.random.state = seed;
}

bool Explorer::mustStop(const Goal* goal) {
  turns = look_.turns;
  // The rest is for the proofs.
  Budget& budget = model_.budget;
  budget.bytesKept = simulator.bytesInUse() + plays_.bytesInUse();
  return budget.isSpent() || !budget.fits(budget.bytes() / 3) || (goal != nullptr && goal->isMet());
}

void Explorer::queueEntriesInto(Index conversation) {
  model_.budget.work(look_.entries.into(conversation).size() / 8);
  for (const Index entry : look_.entries.into(conversation)) queue(entry);
}

void Explorer::queue(Index entry) {
  isDue_.resize(look_.entries.size());
  if (std::exchange(isDue_[entry], 1) == 0) due_.push_back(entry);
}

void Explorer::queueReaders(Index before, Index after) {
  const SearchStates& states = simulator.states();
  states.compare(before, after, [&](const SearchStates::Change& change) {
    const Index cell = appraiser_.cellOf(change.column);
    if (cell == kNone) return;
    const Interval crossed = Interval::of(states.decode(change.column, change.before).number)
                                 .joined(Interval::of(states.decode(change.column, change.after).number));
    model_.budget.work(model_.cells[cell].reads.size() / 8);
    for (const auto [node, pivot] : model_.cells[cell].reads) {
      if (pivot < crossed.least || pivot > crossed.most) continue;
      queueEntriesInto(model_.story.nodes[node].conversation);
    }
  });
}

void Explorer::beginPlay(Index play, const Appraiser::Taste& taste) {
  play_ = play;
  for (; !due_.empty(); due_.pop_back()) isDue_[due_.back()] = 0;
  putOff_.clear();
  appraiser_.beginPlay(taste);
  look_.forget();
}

bool Explorer::visit(Index entry, const Goal* goal, Worth::Urge leastUrge) {
  putOff_.erase(entry);
  const Index before = plays_.spotOf(play_).state;
  std::span<const Look::Ending> endings = look_.run(play_, entry, goal);
  for (const Index door : std::exchange(look_.entries.found, {})) queue(door);
  if (endings.empty()) return false;
  const auto [lead, worth] = endings.front();
  const bool isTaken = worth.urge() <= leastUrge;
  if (isTaken) {
    play_ = stops_.emplace_back(look_.keep(lead));
    appraiser_.hold(before, plays_.spotOf(play_).state);
    queueReaders(before, plays_.spotOf(play_).state);
    queue(entry);
    look_.forget();
  } else if (worth.urge() != Worth::Urge::Never) {
    putOff_[entry] = worth;
  }
  for (const Look::Ending& other : endings.subspan(isTaken ? 1 : 0)) {
    if (other.worth.isFresh && appraiser_.promise(before, look_.spotOf(other.lead).state))
      branches_.push_back({before, stops_.emplace_back(look_.keep(other.lead)), entry});
  }
  return isTaken;
}

void Explorer::playOn(const Goal* goal, bool sweeps) {
  for (Index sweptAt = kNone; !mustStop(goal);) {
    if (!due_.empty()) {
      const Index entry = due_.front();
      due_.pop_front();
      isDue_[entry] = 0;
      visit(entry, goal, Worth::Urge::Now);
    } else if (!putOff_.empty()) {
      model_.budget.work(putOff_.size() / 4);
      auto best =
          std::ranges::min_element(putOff_, [](const auto& a, const auto& b) { return a.second.beats(b.second); });
      if (look_.shuffles && look_.random.below(2) == 0)
        best = std::next(putOff_.begin(), look_.random.below(nextIndex(putOff_)));
      look_.forget();
      // A play that only looks down a turning has no use for counting up.
      visit(best->first, goal, sweeps ? Worth::Urge::ForCounter : Worth::Urge::DespiteHarm);
      if (!sweeps)
        std::erase_if(putOff_, [](const auto& entry) { return entry.second.urge() == Worth::Urge::ForCounter; });
    } else if (sweeps && std::exchange(sweptAt, play_) != play_) {
      for (const Index start : model_.starts) queue(start);
      for (Index door = nextIndex(model_.story.conversations.items); door < look_.entries.size(); ++door) queue(door);
    } else {
      return;
    }
  }
}

void Explorer::followBranches() {
  for (; !branches_.empty() && !mustStop(nullptr); branches_.pop_front()) {
    const Branch branch = branches_.front();
    beginPlay(branch.play, {Wants::FreshFacts});
    queueReaders(branch.before, plays_.spotOf(play_).state);
    queue(branch.entry);
    playOn(nullptr, false);
  }
}

void Explorer::survey() {
  beginPlay(0, {});
  playOn(nullptr, true);
  followBranches();
}

// Of those that are nearest to the goal: the one with the counters most to its taste, the latest and the earliest.
std::vector<Index> Explorer::nearestStops(const Guide& guide, bool spends) {
  const SearchStates& states = simulator.states();
  std::vector<Index> nearest;
  uint32_t least = Guide::kUnknown;
  double richest = 0;
  for (const Index stop : stops_) {
    const Index state = plays_.spotOf(stop).state;
    const uint32_t distance = guide.distance(states, state, true);
    if (distance > least) continue;
    double wealth = 0;
    for (const Index counter : guide.counters) {
      const Index column = states.columnOfVariable(counter);
      wealth += (spends ? -1 : 1) * states.decode(column, states.codeAt(state, column)).number;
    }
    if (distance < least || nearest.empty()) nearest.assign(3, stop);
    if (distance < least || wealth >= richest) {
      nearest[0] = stop;
      richest = wealth;
    }
    nearest[1] = stop;
    least = distance;
  }
  return nearest.empty() ? std::vector<Index>{0} : nearest;
}

void Explorer::pursue(const Goal& goal, std::span<const Guide* const> others, uint32_t attempt) {
  if (mustStop(&goal)) return;
  look_.shuffles = attempt >= 2 || (attempt == 1 && goal.guide.counters.empty());
  const auto playFrom = [&](Index stop, bool spends, bool sweeps) {
    if (mustStop(&goal)) return;
    const Wants wants = !sweeps ? Wants::FreshFacts : (attempt < 2 ? Wants::UsefulFacts : Wants::AnyFact);
    beginPlay(stop, {wants, spends, &goal.guide, sweeps ? others : std::span<const Guide* const>()});
    for (const Index place : goal.guide.conversations) queueEntriesInto(place);
    playOn(&goal, sweeps);
  };
  // Most goals are a few talks away from where some play has been.
  for (const bool spends : {false, true}) {
    if (mustStop(&goal) || (spends && goal.guide.counters.empty())) break;
    std::vector<Index> stops = nearestStops(goal.guide, spends);
    for (size_t index = 0; index < stops.size(); ++index) {
      if (std::ranges::count(std::span(stops).first(index), stops[index]) == 0) playFrom(stops[index], spends, false);
    }
  }
  const bool spends = attempt % 2 == 1;
  if (!mustStop(&goal)) playFrom(attempt == 0 ? nearestStops(goal.guide, spends).front() : 0, spends, true);

  // What the goal has opened up is seen while the play is there.
  if (goal.isMet()) {
    appraiser_.beginPlay({Wants::FreshFacts});
    putOff_.clear();
    playOn(nullptr, false);
  }
  followBranches();
}

void Explorer::tellWay() {
  if (look_.wayToWanted == kNone || findings_.way) return;
  const auto arrives = [&](Spot /*spot*/) { return simulator.hasEnteredWanted(); };
  findings_.addWay(shorten(plays_.trailOf(look_.wayToWanted), simulator, arrives), simulator);
}

}  // namespace palaver
