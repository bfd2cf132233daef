#include "tools/playtest/search.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostOutcomeLists = 1000;
constexpr size_t kMostMovesOnOutcomes = 50'000;

}  // namespace

Search::Search(Simulator& simulator, Spot first, Scope scope)
    : spots(scope == Scope::Story), simulator_(simulator), scope_(scope) {
  outcomeLists_.intern({});
  firstEdge_.emplace_back(0);
  intern(first);
}

Index Search::intern(Spot spot) {
  const Index index = spots.intern(spot);
  if (index == partial_.size()) partial_.emplace_back(0);
  return index;
}

// This includes the room that Routes and Exits need afterwards.
size_t Search::bytesInUse() const {
  constexpr size_t kBytesASpot = 28;
  constexpr size_t kBytesAnEdge = sizeof(Edge) + (2 * sizeof(Index));
  return spots.bytesInUse() + (spots.size() * kBytesASpot) + (edges.size() * kBytesAnEdge) +
         outcomeLists_.bytesInUse() + simulator_.bytesInUse();
}

Search::Ending Search::run(size_t mostMoves) {
  Budget& budget = simulator_.budget();
  const size_t deadline = budget.movesSpent() + mostMoves;
  std::vector<Move> moves;
  for (Index from = 0; from < spots.size(); ++from) {
    moves.clear();
    if (scope_ == Scope::Story || spots[from].node != kNone) simulator_.listMoves(spots[from], moves);
    for (const Move move : moves) {
      if (scope_ == Scope::Story || move.kind != Move::Kind::Leave) tryEveryOutcome(from, move);
      if (simulator_.foundRotation()) return Ending::FoundRotation;
      if (!budget.fits(bytesInUse())) return Ending::OutOfMemory;
      if (budget.isSpent() || budget.movesSpent() > deadline) return Ending::OutOfMoves;
    }
    firstEdge_.emplace_back(edgeCount());
  }
  return Ending::Complete;
}

void Search::tryEveryOutcome(Index from, Move move) {
  const ScriptedStandIn& standIn = simulator_.standIn;
  const size_t deadline = simulator_.budget().movesSpent() + kMostMovesOnOutcomes;
  const size_t edgesBefore = edges.size();
  outcomes_.clear();
  for (size_t tries = 1;; ++tries) {
    simulator_.leavesLate = true;
    const Spot spot = simulator_.play(spots[from], move, outcomes_);
    simulator_.leavesLate = false;
    const Index to = simulator_.isVoid ? kNone : intern(spot);

    turns += move.isTurn() ? 1 : 0;
    if (simulator_.fault && to != kNone) noteFailure(*simulator_.fault);
    outcomes_ = standIn.outcomes();
    const bool isWay = wayToWanted == kNone && simulator_.hasEnteredWanted();
    if (isWay) wayToWanted = edgeCount();
    // Wordings of a line all lead to one place.
    const bool isRepeat = edges.size() > edgesBefore && edges.back().to == to && !simulator_.fault && !isWay;
    if (!isRepeat && to != kNone)
      edges.emplace_back(Edge{to, outcomes_.empty() ? 0 : outcomeLists_.intern(outcomes_), move});

    const bool hasMore = standIn.nextOutcomes(outcomes_);
    const bool givesUp = hasMore && (tries == kMostOutcomeLists || simulator_.budget().movesSpent() > deadline);
    if (standIn.sampled || standIn.guessed || givesUp) {
      partial_[from] = 1;
      approximate = true;
    }
    if (!hasMore || givesUp) return;
  }
}

void Search::noteFailure(const Diagnostic& fault) {
  auto known =
      std::ranges::find_if(failures, [&](const Failure& failure) { return isSameProblem(failure.diagnostic, fault); });
  if (known == failures.end()) {
    if (failures.size() == kMostFindings) return;
    known = failures.insert(known, {fault});
  }
  known->edges.push_back(edgeCount());
}

Range Search::edgesOf(Index spot) const {
  if (spot >= firstEdge_.size()) return {};
  const Index end = spot + 1 < firstEdge_.size() ? firstEdge_[spot + 1] : edgeCount();
  return {firstEdge_[spot], end - firstEdge_[spot]};
}

Step Search::stepOf(Index from, Index edge) const {
  Step step{spots[from], edges[edge].move};
  outcomeLists_.read(edges[edge].outcomes, step.outcomes);
  return step;
}

}  // namespace palaver
