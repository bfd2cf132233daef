#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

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
constexpr uint64_t endsJsonText(uint64_t word) { return equal(word, '"') | equal(word, '\\') | below(word, ' '); }

// A word that tells a text shorter than one from every other of its length.
inline uint64_t loadShort(std::string_view text) {
  if (text.size() < 4) {
    const auto byteAt = [text](size_t offset) { return uint64_t{static_cast<uint8_t>(text[offset])}; };
    return text.empty() ? 0 : (byteAt(0) << 16U) | (byteAt(text.size() / 2) << 8U) | byteAt(text.size() - 1);
  }
  uint32_t first = 0;
  uint32_t last = 0;
  std::memcpy(&first, text.data(), 4);
  std::memcpy(&last, &text[text.size() - 4], 4);
  return (uint64_t{first} << 32U) | last;
}

// Calls `visit` with words that cover a text of at least one word, the last perhaps overlapping, until it returns true.
template <typename Visit>
bool anyWord(size_t size, Visit visit) {
  for (size_t offset = 0; offset + kWidth < size; offset += kWidth) {
    if (visit(offset)) return true;
  }
  return visit(size - kWidth);
}

constexpr size_t firstMatch(uint64_t matches) { return static_cast<size_t>(std::countr_zero(matches)) / 8; }

}  // namespace palaver::scan
