#include "tools/playtest/guided/trap_test.h"

#include <algorithm>

#include "tools/playtest/guided/plays.h"

namespace palaver {
namespace {

constexpr size_t kMovesALook = 400;
constexpr size_t kMostPoints = 20'000;
constexpr uint32_t kTestsANode = 24;

}  // namespace

bool TrapTest::isCaught(Spot spot) {
  return std::ranges::binary_search(question_.nodes, spot.node) && ++tests_[spot.node] <= kTestsANode &&
         outlookFrom(spot) == Outlook::Stuck;
}

// A menu of once-only topics has too many states to search, but a slice can show that none of them leads out.
bool TrapTest::mayEndInSlice(Spot spot) {
  Standing standing{spot.node};
  standing.hasPlayer = simulator_.readSituation(spot, standing.callers);
  SlicePlan plan{.mostPoints = kMostPoints};
  const SearchStates& states = simulator_.states();
  for (const Tracked tracked : question_.tracked) {
    const Index column = columnOfCell(model_.cells, states, tracked.cell);
    if (column == kNone || !model_.cells[tracked.cell].fromGame.empty()) continue;
    plan.tracked.push_back({tracked.cell});
    standing.values.emplace_back(states.decode(column, states.codeAt(spot.state, column)));
  }
  const std::optional<Slice> slice = Slicer::sliceFrom(model_, ranges_, plan, standing);
  return !slice || std::ranges::any_of(slice->edges, [&](const Slice::Edge& edge) { return slice->isIdle(edge.to); });
}

TrapTest::Outlook TrapTest::outlookFrom(Spot spot) {
  if (spot.node == kNone) return Outlook::Ends;

  if (!mayEndInSlice(spot)) return Outlook::Stuck;
  Search search(simulator_, spot, Search::Scope::Conversation);
  search.run(kMovesALook << (2 * question_.attempts));
  const Exits exits(search, Routes(search));
  if (exits.ends[0] != 0) return Outlook::Ends;
  return exits.isStuck(0) ? Outlook::Stuck : Outlook::Unknown;
}

// It is told by the move that led into it. Every spot after a stuck one is stuck too.
void TrapTest::report(Trail trail) {
  const auto isStuck = [&](Spot spot) { return outlookFrom(spot) == Outlook::Stuck; };
  trail = shorten(std::move(trail), simulator_,
                  [&](Spot spot) { return std::ranges::binary_search(question_.nodes, spot.node) && isStuck(spot); });
  const auto isStart = [](const Step& step) { return step.move.kind == Move::Kind::Start; };
  const auto firstLine = std::find_if(trail.rbegin(), trail.rend(), isStart).base();
  const auto entered =
      std::partition_point(firstLine, trail.end(), [&](const Step& step) { return !isStuck(step.from); });
  const bool wasOpen = entered != firstLine && outlookFrom((entered - 1)->from) == Outlook::Ends;
  trail.erase(entered, trail.end());
  const Spot stuck = simulator_.play(trail.back().from, trail.back().move, trail.back().outcomes);
  findings_.addDeadEnd(stuck, question_.nodes, wasOpen, trail, simulator_);
}

}  // namespace palaver
