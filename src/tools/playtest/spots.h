#pragma once

#include "tools/playtest/numbered_set.h"
#include "tools/playtest/simulator.h"

namespace palaver {

// Numbers each different spot, from 0 in the order in which they are first seen. Where a story has many states, each
// has few spots. Those are listed by state, which spares most moves a cache miss in a large hash table.
class Spots {
 public:
  // The list takes room for every state up to the highest, so it only suits a search that comes to most of them.
  explicit Spots(bool listsByState) : listsByState_(listsByState) {}

  Index intern(Spot spot) {
    if (listsByState_) {
      while (byState_.size() <= spot.state) byState_.emplace_back(Slots{kNone, kNone, kNone, kNone});
      for (Index& slot : byState_[spot.state]) {
        if (slot == kNone) return slot = add(spot);
        if (spots_[slot] == spot) return slot;
      }
    }
    const Index other = others_.intern(spot);
    if (other == numbersOfOthers_.size()) numbersOfOthers_.emplace_back(add(spot));
    return numbersOfOthers_[other];
  }

  const Spot& operator[](Index index) const { return spots_[index]; }
  [[nodiscard]] size_t size() const { return spots_.size(); }
  [[nodiscard]] size_t bytesInUse() const {
    return (size() * sizeof(Spot)) + (byState_.size() * sizeof(Slots)) + others_.bytesInUse() +
           (others_.size() * sizeof(Index));
  }

 private:
  using Slots = std::array<Index, 4>;

  Index add(Spot spot) {
    spots_.emplace_back(spot);
    return static_cast<Index>(spots_.size() - 1);
  }

  bool listsByState_;
  SegmentedVector<Spot> spots_;
  SegmentedVector<Slots> byState_;
  NumberedSet<Spot> others_;
  SegmentedVector<Index> numbersOfOthers_;
};

}  // namespace palaver
