#pragma once

#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "base/index.h"
#include "base/text.h"

namespace palaver {

// Numbers each different run of plain values, from 0 in the order in which they are first seen.
template <typename Item>
class Interner {
 public:
  Index intern(std::span<const Item> items) {
    const std::string_view bytes(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    if (const Index known = runs_.find(bytes); known != kNone) return known;
    // A view, an entry and a bucket each, with the room that their lists keep spare, and the store's slack.
    constexpr size_t kOverhead = 80;
    bytes_ += (bytes.size() * 9 / 8) + kOverhead;
    return runs_.intern(store_.keep(bytes));
  }

  // The store keeps no alignment, so the items are copied out.
  void read(Index index, std::vector<Item>& items) const {
    const std::string_view bytes = runs_[index].name;
    items.resize(bytes.size() / sizeof(Item));
    if (!bytes.empty()) std::memcpy(items.data(), bytes.data(), bytes.size());
  }

  [[nodiscard]] size_t bytesInUse() const { return bytes_; }

 private:
  struct Run {
    std::string_view name;
  };

  Named<Run> runs_;
  TextStore store_;
  size_t bytes_ = 0;
};

}  // namespace palaver
