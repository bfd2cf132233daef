#pragma once

#include "tools/playtest/numbered_set.h"
#include "tools/playtest/simulator.h"

namespace palaver {

// Numbers each different spot, from 0 in the order in which they are first seen. Where a story has many worlds, each
// has few spots. Those are listed by world, which spares most moves a cache miss in a large hash table.
class Spots {
 public:
  // The list takes room for every world up to the highest, so it only suits a search that comes to most of them.
  explicit Spots(bool listsByWorld) : listsByWorld_(listsByWorld) {}

  Index intern(Spot spot) {
    if (listsByWorld_) {
      while (byWorld_.size() <= spot.world) byWorld_.emplace_back(Slots{kNone, kNone, kNone, kNone});
      for (Index& slot : byWorld_[spot.world]) {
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
    return (size() * sizeof(Spot)) + (byWorld_.size() * sizeof(Slots)) + others_.bytesInUse() +
           (others_.size() * sizeof(Index));
  }

 private:
  using Slots = std::array<Index, 4>;

  Index add(Spot spot) {
    spots_.emplace_back(spot);
    return static_cast<Index>(spots_.size() - 1);
  }

  bool listsByWorld_;
  Pile<Spot> spots_;
  Pile<Slots> byWorld_;
  NumberedSet<Spot> others_;
  Pile<Index> numbersOfOthers_;
};

}  // namespace palaver
