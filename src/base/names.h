#pragma once

#include <ankerl/unordered_dense.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/index.h"
#include "base/scan.h"

namespace palaver {

// The library's own string hash needs a 128-bit product, which WebAssembly has to work out in software.
struct TextHash {
  using is_transparent = void;
  using is_avalanching = void;

  uint64_t operator()(const std::string_view& text) const noexcept { return hashText(text); }
};

struct TextEqual {
  using is_transparent = void;

  bool operator()(const std::string_view& a, const std::string_view& b) const noexcept { return sameText(a, b); }
};

// Finds an index by name. It owns its names, and lists them in the order in which they were added.
using NameMap = ankerl::unordered_dense::map<std::string, Index, TextHash, TextEqual>;

// Returns the index that the name already has, or else gives it `index` and returns kNone.
Index addName(NameMap& names, const std::string_view& name, Index index = 0);
// The same, giving the index that it then has, to read or change.
Index& indexOf(NameMap& names, const std::string_view& name, Index index);
// kNone if it is not there.
Index findName(const NameMap& names, const std::string_view& name);
// The name most like `name`, or nothing if none is close.
std::string_view nearestName(const NameMap& names, const std::string_view& name);

// Things in the order of their declaration, also found by name.
template <typename Item>
struct Named {
  std::vector<Item> items;
  NameMap names;

  [[nodiscard]] Index find(const std::string_view& name) const { return findName(names, name); }
  const Item& operator[](Index index) const { return items[index]; }
  Item& operator[](Index index) { return items[index]; }

  // The index of the item with this name, which is made if there is none. An item's first member is its name.
  Index intern(const std::string_view& name) {
    const Index known = addName(names, name, nextIndex(items));
    if (known != kNone) return known;
    items.emplace_back(name);
    return nextIndex(items) - 1;
  }
  // The same, giving the item.
  Item& named(const std::string_view& name) { return items[intern(name)]; }
};

}  // namespace palaver
