#pragma once

#include <vector>

#include "tools/playtest/spots.h"

namespace palaver {

// One move of a path, with the outcomes that chance and the game gave it.
struct Step {
  Spot from;
  Move move;
  std::vector<uint32_t> outcomes;
};
using Trail = std::vector<Step>;

// Of faults, of traps and of conversations with no ending, only this many each are reported.
inline constexpr size_t kMostFindings = 100;

// Makes every move with every list of outcomes, from every spot that can be reached from a first one, nearest first.
class Search {
 public:
  enum class Ending : uint8_t { Complete, OutOfMoves, OutOfMemory, FoundRotation };
  enum class Scope : uint8_t { Story, Conversation };

  struct Edge {
    Index to;
    // In outcomeLists_.
    Index outcomes;
    Move move;
  };
  struct Failure {
    Diagnostic diagnostic;
    // The edges on which it happened.
    std::vector<Index> edges;
  };

  Search(Simulator& simulator, Spot first, Scope scope);
  // It also stops where the simulator's budget does.
  Ending run(size_t mostMoves);

  // The edges of a spot. Those of one that was not expanded are empty.
  [[nodiscard]] Range edgesOf(Index spot) const;
  // Whether every way on from a spot is known.
  [[nodiscard]] bool isExhausted(Index spot) const { return spot + 1 < firstEdge_.size() && partial_[spot] == 0; }
  [[nodiscard]] Step stepOf(Index from, Index edge) const;

  Spots spots;
  SegmentedVector<Edge> edges;
  std::vector<Failure> failures;
  // The first edge that came to the wanted node.
  Index wayToWanted = kNone;
  size_t turns = 0;
  // Whether some outcomes were sampled or guessed, so that play may go where the search did not.
  bool approximate = false;

 private:
  [[nodiscard]] Index edgeCount() const { return static_cast<Index>(edges.size()); }
  Index intern(Spot spot);
  void tryEveryOutcome(Index from, Move move);
  void noteFailure(const Diagnostic& fault);
  [[nodiscard]] size_t bytesInUse() const;

  Simulator& simulator_;
  Scope scope_;
  SegmentedVector<Index> firstEdge_;
  SegmentedVector<uint8_t> partial_;
  Interner<uint32_t> outcomeLists_;
  std::vector<uint32_t> outcomes_;
};

}  // namespace palaver
