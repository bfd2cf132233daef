#pragma once

#include <functional>

#include "tools/playtest/search.h"

namespace palaver {

// The plays that are worth keeping, as a tree of moves. The beginning of the story is 0.
class Plays {
 public:
  Plays() {
    outcomeLists_.intern({});
    moves_.emplace_back();
  }

  Index add(Index before, Move move, std::span<const uint32_t> outcomes, Spot spot);
  [[nodiscard]] Spot spotOf(Index play) const { return moves_[play].spot; }
  [[nodiscard]] Trail trailOf(Index play) const;
  [[nodiscard]] size_t bytesInUse() const { return (moves_.size() * sizeof(Played)) + outcomeLists_.bytesInUse(); }

 private:
  struct Played {
    Spot spot;
    Index before = kNone;
    Move move;
    Index outcomes = 0;
  };

  SegmentedVector<Played> moves_;
  Interner<uint32_t> outcomeLists_;
};

// The same play without the talks and the rounds of a menu that it can do without. `arrives` is asked after the last
// move of each try.
Trail shorten(Trail trail, Simulator& simulator, const std::function<bool(Spot)>& arrives);

}  // namespace palaver
