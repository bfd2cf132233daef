#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/list.h"

namespace palaver {

// A place in one of the model's flat lists. It means nothing to another story, so it never reaches a save.
using Index = uint32_t;
inline constexpr Index kNone = UINT32_MAX;

template <typename Items>
Index nextIndex(const Items& items) {
  return static_cast<Index>(items.size());
}

struct Range {
  Index first = 0;
  Index count = 0;

  [[nodiscard]] Index end() const { return first + count; }
  [[nodiscard]] bool empty() const { return count == 0; }
  template <typename Items>
  [[nodiscard]] std::span<const typename Items::value_type> of(const Items& items) const {
    return {items.data() + first, count};
  }
};

// The items added to a list since it had `first` of them.
template <typename Items>
Range since(Index first, const Items& items) {
  return {first, nextIndex(items) - first};
}

// Finds an index by name. It does not own the names. A library's table would add 2 KB to the download.
class NameIndex {
 public:
  // Returns the index that the name already has, or else gives it `index` and returns kNone.
  Index add(std::string_view name, Index index);
  [[nodiscard]] Index find(std::string_view name) const;
  // The name must be there.
  void remove(std::string_view name);
  void reserve(size_t count);
  // The name most like `name`, or nothing if none is close.
  [[nodiscard]] std::string_view nearest(std::string_view name) const;
  [[nodiscard]] bool empty() const { return count_ == 0; }

 private:
  struct Slot {
    std::string_view name;
    Index index;
    uint32_t hash;
  };

  [[nodiscard]] size_t slotOf(std::string_view name, uint32_t hash) const;
  void place(const Slot& slot);

  // A power of two, and at most half full.
  List<Slot> slots_;
  size_t count_ = 0;
};

// Things in the order of their declaration, also found by name.
template <typename Item>
struct Named {
  List<Item> items;
  NameIndex names;

  [[nodiscard]] Index find(std::string_view name) const { return names.find(name); }
  const Item& operator[](Index index) const { return items[index]; }
  Item& operator[](Index index) { return items[index]; }

  // The index of the item with this name, which is made if there is none. An item's first member is its name.
  Index intern(std::string_view name) {
    const Index known = names.add(name, nextIndex(items));
    if (known != kNone) return known;
    items.emplace_back(name);
    return nextIndex(items) - 1;
  }
  // The same, giving the item.
  Item& named(std::string_view name) { return items[intern(name)]; }
};

}  // namespace palaver
