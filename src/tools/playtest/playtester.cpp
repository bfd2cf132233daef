#include "tools/playtest/playtester.h"

#include <algorithm>

#include "tools/playtest/random_play.h"

namespace palaver {
namespace {

constexpr size_t kSearchShare = 4;

// What is left of the memory once the story has its share, less a part for the allocator's slack.
size_t bytesToSpare(const Story& story, size_t bytes) {
  constexpr size_t kBytesANode = 110;
  size_t taken = (story.nodes.size() + story.logic.size() + story.ops.size() / 2) * kBytesANode;
  // The files are held too, and are about twice the size of their strings.
  taken += 3 * story.pool.bytes.size();
  return (bytes - std::min(taken, bytes / 8 * 7)) / 4 * 3;
}

// Searches again whenever a group turns out to depend on its earlier picks, which few do.
void search(PlaytestSetup& setup, Findings& findings, Budget budget, const std::function<void(size_t)>& progress,
            Playtest& result) {
  for (size_t spent = 0;;) {
    Simulator simulator(setup);
    Search search(simulator, {}, Search::Scope::Story);
    const size_t before = std::min(spent, budget.moves / 2);
    const Search::Ending ending =
        search.run({budget.moves - before, budget.bytes}, [&](size_t moves) { progress(before + moves); });
    result.turns += search.turns;
    spent += search.movesSpent;
    setup.learnRotations(simulator.standIn);
    if (ending == Search::Ending::FoundRotation) continue;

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
  const Budget forSearch{options.moves, bytesToSpare(*story, options.bytes)};
  const Budget forChance{options.moves / kSearchShare, forSearch.bytes / 2};
  size_t furthest = 0;
  const auto progress = [&](size_t moves) {
    furthest = std::max(furthest, moves);
    if (options.progress)
      options.progress(static_cast<double>(furthest) / static_cast<double>(forSearch.moves + forChance.moves));
  };

  PlaytestSetup setup(story, host);
  Findings findings(*story);
  Playtest result;
  search(setup, findings, forSearch, progress, result);
  if (result.coverage > Playtest::Coverage::Approximate) {
    result.randomTurns = playAtRandom(setup, findings, forChance, options.seed,
                                      [&](size_t moves) { progress(forSearch.moves + moves); });
  }
  result.findings = findings.take(result.coverage == Playtest::Coverage::Complete);
  result.reached = std::move(setup.reached);
  return result;
}

}  // namespace palaver
