#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

// Tests eight bytes at a time. A test returns a word in which the first match is the lowest byte with its top bit set.
namespace palaver::scan {

static_assert(std::endian::native == std::endian::little);

inline constexpr size_t kWidth = 8;
inline constexpr uint64_t kOnes = 0x0101010101010101U;
inline constexpr uint64_t kTopBits = 0x8080808080808080U;

inline uint64_t load(const char* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, kWidth);
  return word;
}

constexpr uint64_t below(uint64_t word, uint8_t limit) { return (word - (kOnes * limit)) & ~word & kTopBits; }
constexpr uint64_t equal(uint64_t word, char c) { return below(word ^ (kOnes * static_cast<uint8_t>(c)), 1); }
constexpr size_t firstMatch(uint64_t matches) { return static_cast<size_t>(std::countr_zero(matches)) / 8; }

}  // namespace palaver::scan
