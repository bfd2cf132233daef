#pragma once

#include <cstring>

#include "base/names.h"

namespace palaver {

// Numbers each different run of plain values, from 0 in the order in which they are first seen.
template <typename Item>
class Interner {
 public:
  Index intern(std::span<const Item> items) {
    const std::string_view bytes(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    if (const Index known = addName(runs_, bytes, nextIndex(runs_)); known != kNone) return known;
    // An entry and a bucket each, with the room that the map keeps spare, and the allocator's own.
    constexpr size_t kOverhead = 80;
    bytes_ += bytes.size() + kOverhead;
    return nextIndex(runs_) - 1;
  }

  // A string keeps no alignment, so the items are copied out.
  void read(Index index, std::vector<Item>& items) const {
    const std::string& bytes = runs_.values()[index].first;
    items.resize(bytes.size() / sizeof(Item));
    if (!bytes.empty()) std::memcpy(items.data(), bytes.data(), bytes.size());
  }

  [[nodiscard]] size_t bytesInUse() const { return bytes_; }

 private:
  NameMap runs_;
  size_t bytes_ = 0;
};

}  // namespace palaver
