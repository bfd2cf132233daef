#pragma once

#include <ankerl/unordered_dense.h>

#include <array>
#include <bit>

#include "base/index.h"

namespace palaver {

// Grows by small pieces, so it never holds an old and a new copy of itself, and its items stay where they are.
template <typename Item>
using SegmentedVector = ankerl::unordered_dense::segmented_vector<Item>;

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
  using Words = std::array<uint32_t, sizeof(Item) / sizeof(uint32_t)>;

  // The library's own hash needs a 128-bit product, which WebAssembly has to work out in software.
  struct Hash {
    using is_avalanching = void;
    uint64_t operator()(const Item& item) const noexcept {
      const auto words = std::bit_cast<Words>(item);
      uint64_t hash = 0;
      for (size_t i = 0; i < words.size(); i += 2) {
        const uint64_t pair = words[i] | (i + 1 < words.size() ? uint64_t{words[i + 1]} << 32U : 0);
        hash = (hash ^ pair) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29U;
      }
      return hash;
    }
  };
  // An array's own comparison calls memcmp, which goes byte by byte in WebAssembly.
  struct Equal {
    bool operator()(const Item& a, const Item& b) const noexcept {
      const auto left = std::bit_cast<Words>(a);
      const auto right = std::bit_cast<Words>(b);
      uint32_t difference = 0;
      for (size_t i = 0; i < left.size(); ++i) difference |= left[i] ^ right[i];
      return difference == 0;
    }
  };

  ankerl::unordered_dense::set<Item, Hash, Equal, SegmentedVector<Item>> items_;
};

}  // namespace palaver
