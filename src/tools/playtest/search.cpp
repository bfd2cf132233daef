#include "tools/playtest/search.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostOutcomeLists = 1000;
constexpr size_t kMostMovesOnOutcomes = 50'000;
constexpr size_t kMovesAReport = 100'000;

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

Search::Ending Search::run(Budget budget, const std::function<void(size_t)>& progress) {
  std::vector<Move> moves;
  size_t nextReport = kMovesAReport;
  for (Index from = 0; from < spots.size(); ++from) {
    moves.clear();
    if (scope_ == Scope::Story || spots[from].node != kNone) simulator_.listMoves(spots[from], moves);
    for (const Move move : moves) {
      if (scope_ == Scope::Story || move.kind != Move::Kind::Leave) tryEveryOutcome(from, move);
      if (simulator_.foundRotation()) return Ending::FoundRotation;
      if (bytesInUse() > budget.bytes) return Ending::OutOfMemory;
      if (movesSpent > budget.moves) return Ending::OutOfMoves;
    }
    firstEdge_.emplace_back(edgeCount());
    if (movesSpent < nextReport || !progress) continue;
    progress(movesSpent);
    nextReport = movesSpent + kMovesAReport;
  }
  return Ending::Complete;
}

void Search::tryEveryOutcome(Index from, Move move) {
  const ScriptedStandIn& standIn = simulator_.standIn;
  const size_t spentBefore = movesSpent;
  const size_t edgesBefore = edges.size();
  outcomes_.clear();
  for (size_t tries = 1;; ++tries) {
    simulator_.leavesLate = true;
    const Spot spot = simulator_.play(spots[from], move, outcomes_);
    simulator_.leavesLate = false;
    const Index to = simulator_.isVoid ? kNone : intern(spot);
    movesSpent += simulator_.cost;
    turns += move.isTurn() ? 1 : 0;
    if (simulator_.fault && to != kNone) noteFailure(*simulator_.fault);
    outcomes_.clear();
    for (const ScriptedStandIn::Decision decision : standIn.decisions) outcomes_.push_back(decision.outcome);
    // Wordings of a line all lead to one place.
    const bool isRepeat = edges.size() > edgesBefore && edges.back().to == to && !simulator_.fault;
    if (!isRepeat && to != kNone)
      edges.emplace_back(Edge{to, outcomes_.empty() ? 0 : outcomeLists_.intern(outcomes_), move});

    // The next list of outcomes is the next number, counting with each decision as a digit.
    while (!outcomes_.empty() && outcomes_.back() + 1 >= standIn.decisions[outcomes_.size() - 1].count)
      outcomes_.pop_back();
    const bool givesUp =
        !outcomes_.empty() && (tries == kMostOutcomeLists || movesSpent - spentBefore > kMostMovesOnOutcomes);
    if (standIn.sampled || standIn.guessed || givesUp) {
      partial_[from] = 1;
      approximate = true;
    }
    if (outcomes_.empty() || givesUp) return;
    ++outcomes_.back();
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
