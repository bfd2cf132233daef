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
  [[nodiscard]] bool empty() const { return count == 0; }
  template <typename Item>
  [[nodiscard]] std::span<const Item> of(const std::vector<Item>& items) const {
    return {items.data() + first, count};
  }
};

// The items added to a list since it had `first` of them.
template <typename Item>
Range since(Index first, const std::vector<Item>& items) {
  return {first, nextIndex(items) - first};
}

// Finds an index by name. It does not own the names.
class NameIndex {
 public:
  // Returns the index that the name already has, or else gives it `index` and returns kNone.
  Index add(std::string_view name, Index index);
  [[nodiscard]] Index find(std::string_view name) const;
  void remove(std::string_view name);
  void reserve(size_t count);
  // The name most like `name`, or nothing if none is close.
  [[nodiscard]] std::string_view nearest(std::string_view name) const;
  [[nodiscard]] bool empty() const { return indexes_.empty(); }

 private:
  // The library's own hash needs a 128-bit product, which WebAssembly has to work out in software.
  struct Hash {
    using is_avalanching = void;
    uint64_t operator()(std::string_view name) const noexcept;
  };
  struct Equal {
    bool operator()(std::string_view a, std::string_view b) const noexcept;
  };

  ankerl::unordered_dense::map<std::string_view, Index, Hash, Equal> indexes_;
};

// Things in the order of their declaration, also found by name.
template <typename Item>
struct Named {
  std::vector<Item> items;
  NameIndex names;

  [[nodiscard]] Index find(std::string_view name) const { return names.find(name); }
  const Item& operator[](Index index) const { return items[index]; }
  Item& operator[](Index index) { return items[index]; }

  // The index of the item with this name, which is made if there is none. An item's first member is its name.
  Index intern(std::string_view name) {
    const Index known = names.add(name, nextIndex(items));
    if (known != kNone) return known;
    items.push_back({name});
    return nextIndex(items) - 1;
  }
};

}  // namespace palaver
