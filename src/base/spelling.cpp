#include "base/spelling.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "base/text.h"

namespace palaver {

namespace {

// One for each bit of a word.
constexpr size_t kMostCharacters = 64;

// Takes the next character, as its bytes in one number.
uint32_t takeCharacter(const std::string_view& text, size_t& at) {
  uint32_t character = static_cast<uint8_t>(toLower(text[at]));
  for (++at; at < text.size() && isUtf8Continuation(text[at]); ++at)
    character = (character << 8U) | static_cast<uint8_t>(text[at]);
  return character;
}

}  // namespace

// Myers's bit-parallel method, with Hyyrö's term for swaps. A column of the table of distances is held as the rows at
// which it rises and those at which it falls.
size_t editDistance(const std::string_view& first, const std::string_view& second) {
  std::array<uint32_t, kMostCharacters> characters{};
  // The places of the characters of `first`, by their last seven bits.
  std::array<uint64_t, 128> places{};
  size_t size = 0;
  for (size_t at = 0; at < first.size(); ++size) {
    if (size == kMostCharacters) return SIZE_MAX;
    characters[size] = takeCharacter(first, at);
    places[characters[size] % places.size()] |= uint64_t{1} << size;
  }
  uint64_t rises = ~uint64_t{0};
  uint64_t falls = 0;
  uint64_t level = 0;
  uint64_t lastSame = 0;
  size_t columns = 0;
  for (size_t at = 0; at < second.size(); ++columns) {
    const uint32_t character = takeCharacter(second, at);
    uint64_t same = places[character % places.size()];
    for (uint64_t rest = same; rest != 0; rest &= rest - 1) {
      if (characters[std::countr_zero(rest)] != character) same ^= rest & -rest;
    }
    level =
        (((~level & same) << 1U) & std::exchange(lastSame, same)) | (((same & rises) + rises) ^ rises) | same | falls;
    const uint64_t grows = ((falls | ~(level | rises)) << 1U) | 1U;
    rises = ((level & rises) << 1U) | ~(level | grows);
    falls = level & grows;
  }
  const uint64_t rows = size == 0 ? 0 : ~uint64_t{0} >> (kMostCharacters - size);
  return columns + std::popcount(rises & rows) - std::popcount(falls & rows);
}

NearestName::NearestName(const std::string_view& typed)
    : typed_(typed), distanceToBeat_(std::min<size_t>(3, (typed.size() + 1) / 4) + 1) {}

void NearestName::consider(const std::string_view& name) {
  // Long names are not compared, which bounds the cost of a suggestion.
  const auto [shorter, longer] = std::minmax({utf16Length(typed_), utf16Length(name)});
  if (name.size() > kMostCharacters || longer - shorter >= distanceToBeat_) return;
  const size_t distance = editDistance(typed_, name);
  if (distance >= distanceToBeat_) return;
  distanceToBeat_ = distance;
  best_ = name;
}

}  // namespace palaver
