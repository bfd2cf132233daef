#pragma once

#include <array>
#include <bit>

#include "base/index.h"

namespace palaver {

// Grows by small pieces, so it never holds an old and a new copy of itself, and its items stay where they are.
template <typename Item>
using Pile = ankerl::unordered_dense::segmented_vector<Item>;

// Numbers each different item, from 0 in the order in which they are first seen. An item is some 32-bit numbers.
template <typename Item>
class NumberedSet {
 public:
  Index intern(const Item& item) { return static_cast<Index>(items_.insert(item).first - items_.begin()); }
  const Item& operator[](Index index) const { return items_.values()[index]; }
  [[nodiscard]] size_t size() const { return items_.size(); }

  // Each table of buckets that was outgrown leaves a hole, and the next is twice as large.
  [[nodiscard]] size_t bytesInUse() const {
    constexpr size_t kBucketBytes = 8;
    return (size() * sizeof(Item)) + (2 * kBucketBytes * items_.bucket_count());
  }

 private:
  // The library's own hash needs a 128-bit product, which WebAssembly has to work out in software.
  struct Hash {
    using is_avalanching = void;
    uint64_t operator()(const Item& item) const noexcept {
      uint64_t hash = 0;
      for (const uint32_t word : std::bit_cast<std::array<uint32_t, sizeof(Item) / 4>>(item))
        hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15U;
      return hash ^ (hash >> 32U);
    }
  };

  ankerl::unordered_dense::set<Item, Hash, std::equal_to<Item>, Pile<Item>> items_;
};

}  // namespace palaver
