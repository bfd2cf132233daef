#include "tools/playtest/random_play.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace palaver {
namespace {

constexpr size_t kMovesAPlay = 2000;
// This often, a conversation that is going round in circles is searched for a way out.
constexpr size_t kMovesALook = 100;
constexpr Budget kLookBudget{2000, SIZE_MAX};

// The same play without the stretches that come back to where they began.
Trail withoutRounds(std::span<const Step> steps) {
  NumberedSet<Spot> spots;
  std::vector<size_t> lastAt(steps.size());
  for (size_t index = 0; index < steps.size(); ++index) lastAt[spots.intern(steps[index].from)] = index;
  Trail trail;
  for (size_t index = 0; index < steps.size(); ++index) {
    // A spot does not say which conversation was started, so a stretch that is cut must not hold the last start.
    const size_t last = lastAt[spots.intern(steps[index].from)];
    const auto isStart = [](const Step& step) { return step.move.kind == Move::Kind::Start; };
    if (isStart(steps[index]) || std::ranges::none_of(steps.subspan(index, last - index), isStart)) index = last;
    trail.push_back(steps[index]);
  }
  return trail;
}

class RandomPlay {
 public:
  RandomPlay(PlaytestSetup& setup, Findings& findings, Budget budget, uint64_t seed)
      : setup_(setup), findings_(findings), budget_(budget), random_{seed} {}

  size_t run(const std::function<void(size_t)>& progress) {
    while (moves_ < budget_.moves && !setup_.starts.empty()) {
      Simulator simulator(setup_);
      simulator.standIn.random.state = random_.below(UINT32_MAX);
      // Setting up reads the whole story.
      moves_ += setup_.story->nodes.size() / kMovesAPlay;
      checkpoints_.clear();
      visited_.assign(setup_.story->nodes.size(), 0);
      // Long plays from the beginning and short ones from checkpoints get half of the moves each.
      size_t longMoves = 0;
      const size_t movesAtStart = moves_;
      do {
        const size_t before = moves_;
        const bool isLong = checkpoints_.empty() || 2 * longMoves <= moves_ - movesAtStart;
        playOnce(simulator, isLong ? Checkpoint{} : pickCheckpoint(), isLong ? kMovesAPlay : kMovesFromACheckpoint);
        longMoves += isLong ? moves_ - before : 0;
        progress(std::min(moves_, budget_.moves));
      } while (canGoOn(simulator));
      setup_.learnRotations(simulator.standIn);
    }
    return turns_;
  }

 private:
  // Where a play first came to some line, and how.
  struct Checkpoint {
    Trail trail;
    Spot spot;
    size_t started = 0;
  };

  static constexpr size_t kMovesFromACheckpoint = 100;
  static constexpr size_t kLongestCheckpoint = 600;
  static constexpr size_t kMostCheckpoints = 64;

  enum class Outlook : uint8_t { Ends, Unknown, Stuck };

  // After a new rotation, the states no longer hold all of the state, so a play could not be repeated.
  [[nodiscard]] bool canGoOn(const Simulator& simulator) const {
    return moves_ < budget_.moves && !simulator.foundRotation() && simulator.bytesInUse() < budget_.bytes;
  }

  Move pickMove(Simulator& simulator, Spot spot) {
    if (spot.node == kNone) return {Move::Kind::Start, setup_.starts[random_.below(nextIndex(setup_.starts))]};
    simulator.listMoves(spot, choices_);
    // Leaving is the last move, and is kept for conversations that will not end.
    return choices_[random_.below(nextIndex(choices_) - 1)];
  }

  // The later a line was first come to, the harder it is to get to, and the more likely to have others behind it.
  const Checkpoint& pickCheckpoint() {
    const double fromLatest = random_.fraction() * random_.fraction() * random_.fraction();
    return checkpoints_[checkpoints_.size() - 1 -
                        static_cast<size_t>(fromLatest * static_cast<double>(checkpoints_.size()))];
  }

  void noteNovelty(Spot spot) {
    if (spot.node == kNone || std::exchange(visited_[spot.node], 1) != 0 || trail_.size() > kLongestCheckpoint) return;
    if (checkpoints_.size() == kMostCheckpoints) checkpoints_.erase(checkpoints_.begin());
    checkpoints_.push_back({trail_, spot, started_});
  }

  void playOnce(Simulator& simulator, const Checkpoint& from, size_t moves) {
    Spot spot = from.spot;
    trail_ = from.trail;
    started_ = from.started;
    const size_t end = trail_.size() + moves;
    do {
      Move move = pickMove(simulator, spot);
      if (move.kind == Move::Kind::Start) started_ = trail_.size();
      if (isCircling(spot) && outlookFrom(simulator, spot) == Outlook::Stuck) {
        reportDeadEnd(simulator, spot);
        move = {Move::Kind::Leave};
      }
      simulator.standIn.fallback = ScriptedStandIn::Fallback::AnyOutcome;
      Step& step = trail_.emplace_back(Step{spot, move});
      spot = simulator.play(spot, move, {});
      moves_ += simulator.cost;
      turns_ += move.isTurn() ? 1 : 0;
      if (simulator.foundRotation() || simulator.isVoid) return;
      for (const ScriptedStandIn::Decision decision : simulator.standIn.decisions)
        step.outcomes.push_back(decision.outcome);
      if (spot.node == kNone && move.kind != Move::Kind::Leave) findings_.noteEnding(trail_[started_].move.index);
      if (simulator.fault && findings_.wantsFailure(*simulator.fault))
        findings_.addFailure(*simulator.fault, withoutRounds(trail_), simulator);
      noteNovelty(spot);
    } while (trail_.size() < end && canGoOn(simulator));
  }

  [[nodiscard]] bool isCircling(Spot spot) const {
    const size_t length = trail_.size() - started_;
    if (length == 0 || length % kMovesALook != 0) return false;
    return std::ranges::find(trail_.begin() + static_cast<ptrdiff_t>(started_), trail_.end(), spot, &Step::from) !=
           trail_.end();
  }

  Outlook outlookFrom(Simulator& simulator, Spot spot) {
    simulator.standIn.fallback = ScriptedStandIn::Fallback::FirstOutcome;
    Search search(simulator, spot, Search::Scope::Conversation);
    search.run(kLookBudget, {});
    moves_ += search.movesSpent;
    const Exits exits(search, Routes(search));
    if (exits.ends[0] != 0) return Outlook::Ends;
    return exits.isStuck(0) && !simulator.foundRotation() ? Outlook::Stuck : Outlook::Unknown;
  }

  // It is told by the move that led into it. Every spot after a stuck one is stuck too.
  void reportDeadEnd(Simulator& simulator, Spot stuck) {
    const auto isFree = [&](const Step& step) { return outlookFrom(simulator, step.from) != Outlook::Stuck; };
    const auto firstLine = trail_.begin() + static_cast<ptrdiff_t>(started_) + 1;
    const auto entered = std::partition_point(firstLine, trail_.end(), isFree);
    const bool wasOpen = entered != firstLine && outlookFrom(simulator, (entered - 1)->from) == Outlook::Ends;
    if (simulator.foundRotation()) return;
    findings_.addDeadEnd(entered == trail_.end() ? stuck : entered->from, wasOpen,
                         withoutRounds({trail_.begin(), entered}), simulator);
  }

  PlaytestSetup& setup_;
  Findings& findings_;
  Budget budget_;
  Random random_;
  std::vector<Checkpoint> checkpoints_;
  std::vector<uint8_t> visited_;
  Trail trail_;
  // Where in the trail the latest conversation began.
  size_t started_ = 0;
  std::vector<Move> choices_;
  size_t moves_ = 0;
  size_t turns_ = 0;
};

}  // namespace

size_t playAtRandom(PlaytestSetup& setup, Findings& findings, Budget budget, uint64_t seed,
                    const std::function<void(size_t)>& progress) {
  return RandomPlay(setup, findings, budget, seed).run(progress);
}

}  // namespace palaver
