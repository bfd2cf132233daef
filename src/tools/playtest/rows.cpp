#include "tools/playtest/rows.h"

namespace palaver {

Rows::Rows(size_t columns) {
  while ((uint64_t{kWidth} << topShift_) < columns) topShift_ += kBits;
  levels_.resize((topShift_ / kBits) + 1);
  for (NumberedSet<Block>& level : levels_) level.intern({});
}

Rows::Cell Rows::at(Index row, Index column) const {
  for (size_t level = levels_.size(); level-- > 0;) row = levels_[level][row][(column >> (level * kBits)) % kWidth];
  return row;
}

Index Rows::changed(Index block, std::span<const Change> changes, Index shift) {
  NumberedSet<Block>& level = levels_[shift / kBits];
  Block result = level[block];
  while (!changes.empty()) {
    const Index branch = changes.front().column >> shift;
    size_t count = 1;
    while (count < changes.size() && changes[count].column >> shift == branch) ++count;
    Cell& cell = result[branch % kWidth];
    cell = shift == 0 ? changes.front().cell : changed(cell, changes.first(count), shift - kBits);
    changes = changes.subspan(count);
  }
  return level.intern(result);
}

}  // namespace palaver
