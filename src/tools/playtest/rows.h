#pragma once

#include <array>
#include <span>
#include <vector>

#include "tools/playtest/numbered_set.h"

namespace palaver {

// Numbers each different row of cells. Row 0 is all zeros. A row is a tree whose blocks are shared with every other row
// that has them, so a change costs time and memory by what it changes, however wide the rows are.
class Rows {
 public:
  using Cell = uint32_t;
  struct Change {
    Index column;
    Cell cell;
  };

  explicit Rows(size_t columns = 0);

  // The changes are in the order of their columns, and there is at least one.
  Index changed(Index row, std::span<const Change> changes) { return changed(row, changes, topShift_); }

  [[nodiscard]] Cell at(Index row, Index column) const;

  // Visits each column in which two rows differ, with its cell in `from` and in `to`.
  template <typename Visit>
  void compare(Index from, Index to, Visit visit) const {
    compare(from, to, 0, topShift_, visit);
  }

  [[nodiscard]] size_t bytesInUse() const {
    size_t bytes = 0;
    for (const NumberedSet<Block>& level : levels_) bytes += level.bytesInUse();
    return bytes;
  }

 private:
  static constexpr Index kBits = 4;
  static constexpr Index kWidth = 1U << kBits;
  // Cells at the foot of a tree, and the numbers of other blocks above it.
  using Block = std::array<Cell, kWidth>;

  Index changed(Index block, std::span<const Change> changes, Index shift);

  template <typename Visit>
  void compare(Index from, Index to, Index firstColumn, Index shift, Visit& visit) const {
    const Block& before = levels_[shift / kBits][from];
    const Block& after = levels_[shift / kBits][to];
    for (Index slot = 0; slot < kWidth; ++slot) {
      if (before[slot] == after[slot]) continue;
      if (shift == 0) {
        visit(firstColumn + slot, before[slot], after[slot]);
      } else {
        compare(before[slot], after[slot], firstColumn + (slot << shift), shift - kBits, visit);
      }
    }
  }

  // From the foot up. The lower ones stay small, and so stay in the cache.
  std::vector<NumberedSet<Block>> levels_;
  Index topShift_ = 0;
};

}  // namespace palaver
