#include "tools/playtest/search.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostLucks = 1000;
constexpr size_t kStepsAMove = 8;
constexpr size_t kMostFailures = 100;
constexpr size_t kEdgesAFailure = 64;
// Working out a fault's line and column reads its file.
constexpr size_t kMovesAFault = 20;
constexpr size_t kMovesAReport = 100'000;

}  // namespace

uint64_t Search::SpotHash::operator()(Spot spot) const noexcept {
  uint64_t hash = ((uint64_t{spot.world} << 32U) | spot.node) * 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 32U) ^ spot.situation) * 0xBF58476D1CE4E5B9U;
  return hash ^ (hash >> 32U);
}

Search::Search(Simulator& simulator, Spot first, Scope scope) : simulator_(simulator), scope_(scope) {
  lucks_.intern({});
  intern(first);
}

Index Search::intern(Spot spot) {
  const auto [entry, added] = indexes_.try_emplace(spot, nextIndex(spots));
  if (added) {
    spots.push_back(spot);
    partial_.push_back(0);
  }
  return entry->second;
}

// A list may be half as large again for a moment as it grows, and the analysis afterwards needs room of its own.
size_t Search::bytesInUse() const {
  constexpr size_t kBytesASpot = 130;
  constexpr size_t kBytesAnEdge = (3 * sizeof(Edge)) + sizeof(Index);
  return (spots.size() * kBytesASpot) + (edges.size() * kBytesAnEdge) + lucks_.bytesInUse() + simulator_.bytesInUse();
}

Search::Ending Search::run(Budget budget, const std::function<void(size_t)>& progress) {
  const size_t rotations = simulator_.standIn.rotated.size();
  std::vector<Move> moves;
  size_t nextReport = kMovesAReport;
  for (Index from = 0; from < spots.size(); ++from) {
    moves.clear();
    if (scope_ == Scope::Story || spots[from].node != kNone) simulator_.listMoves(spots[from], moves);
    for (const Move move : moves) {
      if (scope_ == Scope::Story || move.kind != Move::Kind::Leave) tryEveryLuck(from, move);
      if (simulator_.standIn.rotated.size() > rotations) return Ending::FoundRotation;
      if (simulator_.overflowed() || bytesInUse() > budget.bytes) return Ending::OutOfMemory;
      if (moves_ > budget.moves) return Ending::OutOfMoves;
    }
    firstEdge_.push_back(nextIndex(edges));
    if (moves_ < nextReport || !progress) continue;
    progress(moves_);
    nextReport += kMovesAReport;
  }
  return Ending::Complete;
}

void Search::tryEveryLuck(Index from, Move move) {
  const StandIn& standIn = simulator_.standIn;
  luck_.clear();
  for (size_t tries = 1;; ++tries) {
    const Index to = intern(simulator_.play(spots[from], move, luck_));
    moves_ += 1 + (simulator_.steps / kStepsAMove);
    turns += move.kind == Move::Kind::Leave ? 0 : 1;
    if (simulator_.fault) noteFailure(*simulator_.fault);
    luck_.clear();
    for (const StandIn::Decision decision : standIn.decisions) luck_.push_back(decision.outcome);
    // Wordings of a line all lead to one place.
    const bool isRepeat = tries > 1 && edges.back().to == to && !simulator_.fault;
    if (!isRepeat) edges.push_back({to, luck_.empty() ? 0 : lucks_.intern(luck_), move});

    // The next luck is the next number, counting with each decision as a digit.
    while (!luck_.empty() && luck_.back() + 1 >= standIn.decisions[luck_.size() - 1].outcomes) luck_.pop_back();
    const bool givesUp = !luck_.empty() && (tries == kMostLucks || simulator_.steps > kMovesAReport);
    if (standIn.sampled || standIn.guessed || givesUp) {
      partial_[from] = 1;
      approximate = true;
    }
    if (luck_.empty() || givesUp) return;
    ++luck_.back();
  }
}

void Search::noteFailure(const Diagnostic& fault) {
  moves_ += kMovesAFault;
  auto known =
      std::ranges::find_if(failures, [&](const Failure& failure) { return isSameProblem(failure.diagnostic, fault); });
  if (known == failures.end()) {
    if (failures.size() == kMostFailures) return;
    known = failures.insert(known, {fault});
  }
  if (known->edges.size() < kEdgesAFailure) known->edges.push_back(nextIndex(edges));
}

Range Search::edgesOf(Index spot) const {
  if (spot >= firstEdge_.size()) return {};
  const Index end = spot + 1 < firstEdge_.size() ? firstEdge_[spot + 1] : nextIndex(edges);
  return {firstEdge_[spot], end - firstEdge_[spot]};
}

Step Search::stepOf(Index from, Index edge) const {
  Step step{spots[from], edges[edge].move};
  lucks_.read(edges[edge].luck, step.luck);
  return step;
}

}  // namespace palaver
