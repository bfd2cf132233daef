#include "base/scan.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/text.h"

namespace palaver {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kWidth = 16;
// The compiler's portable vector type. Its bytes are signed, so those beyond ASCII are below zero.
using Block = int8_t __attribute__((vector_size(kWidth)));

// A test takes a byte and a whole block alike. This gives a word for each half of a block, with a bit in each byte that
// passes.
template <typename Test>
std::array<uint64_t, 2> testBlock(const char* bytes, Test test) {
  Block block;
  std::memcpy(&block, bytes, kWidth);
  return std::bit_cast<std::array<uint64_t, 2>>(test(block) & 1);
}

// The offset of the first byte that passes a test.
template <typename Test>
size_t findFirst(const std::string_view& text, size_t from, Test test) {
  for (; from + kWidth <= text.size(); from += kWidth) {
    const auto [low, high] = testBlock(&text[from], test);
    if ((low | high) != 0) return from + ((low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8);
  }
  // What is left is less than a block, so the last sixteen bytes can rule it out.
  if (text.size() >= kWidth) {
    const auto [low, high] = testBlock(&text[text.size() - kWidth], test);
    if ((low | high) == 0) return text.size();
  }
  while (from < text.size() && !test(static_cast<int8_t>(text[from]))) ++from;
  return std::min(from, text.size());
}

// Up to eight bytes as one number.
uint64_t eightBytesAt(const std::string_view& text, size_t offset) {
  uint64_t word = 0;
  if (text.size() >= sizeof(word)) {
    // The last word overlaps the one before.
    std::memcpy(&word, &text[std::min(offset, text.size() - sizeof(word))], sizeof(word));
  } else {
    for (const char byte : text) word = (word << 8U) | static_cast<uint8_t>(byte);
  }
  return word;
}

}  // namespace

size_t findAny(const std::string_view& text, const char* bytes, size_t from) {
  // A set of fewer than five repeats its last.
  const auto next = [&bytes] { return static_cast<int8_t>(bytes[1] == '\0' ? *bytes : *bytes++); };
  const int8_t a = next();
  const int8_t b = next();
  const int8_t c = next();
  const int8_t d = next();
  const int8_t e = next();
  return findFirst(text, from, [=](auto in) { return (in == a) | (in == b) | (in == c) | (in == d) | (in == e); });
}

size_t findNonAscii(const std::string_view& text, size_t from) {
  return findFirst(text, from, [](auto in) { return in < 0; });
}

size_t findInvalidUtf8(const std::string_view& text) {
  for (size_t offset = 0; offset < text.size();) {
    const auto lead = static_cast<uint8_t>(text[offset]);
    if (lead < 0x80U) {
      offset = findNonAscii(text, offset);
      continue;
    }
    const size_t start = offset++;
    const size_t length = std::countl_one(lead);
    uint32_t point = lead & (0x7FU >> length);
    for (; offset < std::min(start + length, text.size()) && isUtf8Continuation(text[offset]); ++offset) {
      point = (point << 6U) | (text[offset] & 0x3FU);
    }
    // A character must take as few bytes as it can, and must not be half of a UTF-16 pair.
    const size_t needed = point < 0x800U ? 2 : (point < 0x10000U ? 3 : 4);
    if (offset - start != length || length != needed || point < 0x80U || point > 0x10FFFFU || point >> 11U == 0x1BU) {
      return start;
    }
  }
  return std::string_view::npos;
}

bool sameText(const std::string_view& a, const std::string_view& b) {
  if (a.size() != b.size()) return false;
  for (size_t offset = 0; offset < a.size(); offset += sizeof(uint64_t)) {
    if (eightBytesAt(a, offset) != eightBytesAt(b, offset)) return false;
  }
  return true;
}

uint64_t hashText(const std::string_view& text) {
  const auto mix = [](uint64_t bits) {
    bits *= 0x9E3779B97F4A7C15U;
    return bits ^ (bits >> 32U);
  };
  uint64_t hash = text.size();
  for (size_t offset = 0; offset < text.size(); offset += sizeof(uint64_t))
    hash = mix(hash ^ eightBytesAt(text, offset));
  return mix(hash);
}

uint32_t utf16Length(const std::string_view& text) {
  const size_t ascii = findNonAscii(text);
  auto length = static_cast<uint32_t>(ascii);
  for (const char byte : text.substr(ascii)) {
    if (!isUtf8Continuation(byte)) length += static_cast<uint8_t>(byte) >= 0xF0U ? 2 : 1;
  }
  return length;
}

}  // namespace palaver
