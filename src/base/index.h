#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace palaver {

// A position in one of the model's tables. It means nothing to another story, so it never reaches a save.
using Index = uint32_t;
inline constexpr Index kNone = UINT32_MAX;

template <typename Items>
Index nextIndex(const Items& items) {
  return static_cast<Index>(items.size());
}

// Some items that lie side by side in a table.
struct Range {
  Index first = 0;
  Index count = 0;

  [[nodiscard]] Index end() const { return first + count; }
  [[nodiscard]] bool empty() const { return count == 0; }
  [[nodiscard]] bool contains(Index index) const { return index - first < count; }

  template <typename Items>
  [[nodiscard]] std::span<const typename Items::value_type> of(const Items& items) const {
    return {items.data() + first, count};
  }
};

bool contains(const std::vector<Index>& indexes, Index index);
void addOnce(Index index, std::vector<Index>& indexes);
// Returns whether it was there.
bool takeOut(Index index, std::vector<Index>& indexes);

// The items added to a table since it had `first` of them.
template <typename Items>
Range since(Index first, const Items& items) {
  return {first, nextIndex(items) - first};
}

}  // namespace palaver
