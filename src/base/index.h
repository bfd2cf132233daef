#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace palaver {

// A place in one of the model's flat lists. It means nothing to another story, so it never reaches a save.
using Index = uint32_t;
inline constexpr Index kNone = UINT32_MAX;

template <typename Item>
Index nextIndex(const std::vector<Item>& items) {
  return static_cast<Index>(items.size());
}

struct Range {
  Index first = 0;
  Index count = 0;

  [[nodiscard]] Index end() const { return first + count; }
  template <typename Item>
  [[nodiscard]] std::span<const Item> of(const std::vector<Item>& items) const {
    return {items.data() + first, count};
  }
};

// Finds an index by name. It does not own the names.
class NameIndex {
 public:
  // Returns the index that the name already has, or else gives it `index` and returns kNone.
  Index add(std::string_view name, Index index);
  [[nodiscard]] Index find(std::string_view name) const;
  void remove(std::string_view name);
  void reserve(size_t count);
  void clear();
  // The name most like `name`, or nothing if none is close.
  [[nodiscard]] std::string_view nearest(std::string_view name) const;
  [[nodiscard]] bool empty() const { return indexes_.empty(); }

 private:
  ankerl::unordered_dense::map<std::string_view, Index> indexes_;
};

}  // namespace palaver
