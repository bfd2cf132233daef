#include "tools/playtest/playtester.h"

#include <algorithm>

#include "tools/playtest/findings.h"

namespace palaver {
namespace {

constexpr size_t kSearchShare = 4;

// Plays on where a search ran out. It proves nothing, but goes far deeper.
class RandomPlay {
 public:
  RandomPlay(Playbook& playbook, Findings& findings, const PlaytestOptions& options)
      : playbook_(playbook), findings_(findings), options_(options), random_{options.seed} {}

  size_t run() {
    const size_t budget = options_.moves / kSearchShare;
    while (moves_ < budget && !playbook_.starts.empty()) {
      Simulator simulator(playbook_);
      simulator.standIn.random.state = random_.below(UINT32_MAX);
      // Setting up reads the whole story.
      moves_ += playbook_.story->nodes.size() / kMovesAPlay;
      const size_t rotations = playbook_.rotating.size();
      while (moves_ < budget && playbook_.rotating.size() == rotations && !simulator.overflowed() &&
             simulator.bytesInUse() < options_.bytes / 4) {
        playOnce(simulator, budget);
        if (options_.progress)
          options_.progress(static_cast<double>(options_.moves + moves_) /
                            static_cast<double>(options_.moves + budget));
      }
    }
    return turns_;
  }

 private:
  static constexpr size_t kMovesAPlay = 2000;
  // A conversation that has gone on this long is searched for a way out.
  static constexpr size_t kSuspiciouslyLong = 100;

  void playOnce(Simulator& simulator, size_t budget) {
    Spot spot;
    Trail trail;
    std::vector<Move> moves;
    size_t started = 0;
    while (trail.size() < kMovesAPlay && moves_ < budget) {
      simulator.listMoves(spot, moves);
      // Leaving is the last move, and is kept for conversations that will not end.
      Move move = moves[random_.below(nextIndex(moves) - (spot.node == kNone ? 0 : 1))];
      if (move.kind == Move::Kind::Start) started = trail.size();
      if (trail.size() - started == kSuspiciouslyLong && isStuck(simulator, spot)) {
        findings_.addDeadEnd(spot, false, trail, simulator);
        move = moves.back();
      }
      simulator.standIn.fallback = StandIn::Fallback::AnyOutcome;
      Step& step = trail.emplace_back(Step{spot, move});
      spot = simulator.play(spot, move, {});
      // After either of these, the worlds no longer hold all of the state, so the play could not be repeated.
      if (simulator.overflowed() || simulator.standIn.rotated.size() > playbook_.rotating.size()) {
        playbook_.rotating = simulator.standIn.rotated;
        return;
      }
      for (const StandIn::Decision decision : simulator.standIn.decisions) step.luck.push_back(decision.outcome);
      moves_ += 1 + (simulator.steps / 8);
      ++turns_;
      if (simulator.fault) {
        findings_.addFailure(Diagnostic(*simulator.fault), trail, simulator);
      } else if (spot.node == kNone && move.kind != Move::Kind::Leave) {
        findings_.noteEnding(trail[started].move.index);
      }
    }
  }

  bool isStuck(Simulator& simulator, Spot spot) {
    constexpr Budget kLocal{2000, SIZE_MAX};
    simulator.standIn.fallback = StandIn::Fallback::FirstOutcome;
    Search search(simulator, spot, Search::Scope::Conversation);
    const bool finished = search.run(kLocal, {}) == Search::Ending::Complete;
    moves_ += search.turns;
    return finished && Exits(search, Routes(search)).isStuck(0);
  }

  Playbook& playbook_;
  Findings& findings_;
  const PlaytestOptions& options_;
  Random random_;
  size_t moves_ = 0;
  size_t turns_ = 0;
};

// Searches again whenever a group turns out to depend on its earlier picks, which few do.
void search(Playbook& playbook, Findings& findings, const PlaytestOptions& options, Playtest& result) {
  const auto report = [&](size_t moves) {
    if (options.progress)
      options.progress(static_cast<double>(moves) /
                       static_cast<double>(options.moves + (options.moves / kSearchShare)));
  };
  for (size_t spent = 0;;) {
    Simulator simulator(playbook);
    Search search(simulator, {}, Search::Scope::Story);
    const Search::Ending ending =
        search.run({options.moves - std::min(spent, options.moves / 2), options.bytes}, report);
    result.turns += search.turns;
    spent += search.turns + playbook.story->nodes.size();
    playbook.rotating = simulator.standIn.rotated;
    if (ending == Search::Ending::FoundRotation && spent < options.moves) continue;

    result.states = search.spots.size();
    result.coverage =
        ending == Search::Ending::OutOfMemory ? Playtest::Coverage::OutOfMemory : Playtest::Coverage::OutOfMoves;
    if (ending == Search::Ending::Complete)
      result.coverage = search.approximate ? Playtest::Coverage::Approximate : Playtest::Coverage::Complete;
    return findings.addFrom(search, simulator);
  }
}

}  // namespace

Playtest playtest(const std::shared_ptr<const Story>& story, const HostValues& host, const PlaytestOptions& options) {
  Playbook playbook(story, host);
  Findings findings(*story);
  Playtest result;
  search(playbook, findings, options, result);
  if (result.coverage > Playtest::Coverage::Approximate)
    result.randomTurns = RandomPlay(playbook, findings, options).run();
  result.findings = findings.take(result.coverage == Playtest::Coverage::Complete);
  result.reached = std::move(playbook.reached);
  return result;
}

}  // namespace palaver
