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

// The offset of the first byte that passes a test, which takes a byte and a whole block alike.
template <typename Test>
size_t findFirst(std::string_view text, size_t from, Test test) {
  for (; from + kWidth <= text.size(); from += kWidth) {
    Block block;
    std::memcpy(&block, &text[from], kWidth);
    const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(test(block));
    if (low != 0) return from + (std::countr_zero(low) / 8);
    if (high != 0) return from + 8 + (std::countr_zero(high) / 8);
  }
  while (from < text.size() && !test(static_cast<int8_t>(text[from]))) ++from;
  return std::min(from, text.size());
}

}  // namespace

size_t findAny(std::string_view text, const char* bytes, size_t from) {
  // A set of fewer than five repeats its last.
  const auto next = [&bytes] { return static_cast<int8_t>(bytes[1] == '\0' ? *bytes : *bytes++); };
  const int8_t a = next();
  const int8_t b = next();
  const int8_t c = next();
  const int8_t d = next();
  const int8_t e = next();
  return findFirst(text, from, [=](auto in) { return (in == a) | (in == b) | (in == c) | (in == d) | (in == e); });
}

size_t findNonAscii(std::string_view text, size_t from) {
  return findFirst(text, from, [](auto in) { return in < 0; });
}

void findLineStarts(std::string_view text, uint32_t base, std::vector<uint32_t>& starts) {
  const auto isBreak = [](auto in) { return (in == '\n') | (in == '\r'); };
  for (size_t at = 0; (at = findFirst(text, at, isBreak)) < text.size();) {
    at += text[at] == '\r' && at + 1 < text.size() && text[at + 1] == '\n' ? 2 : 1;
    starts.push_back(base + static_cast<uint32_t>(at));
  }
}

size_t findInvalidUtf8(std::string_view text) {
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

uint32_t utf16Length(std::string_view text) {
  const size_t ascii = findNonAscii(text);
  auto length = static_cast<uint32_t>(ascii);
  for (const char byte : text.substr(ascii)) {
    if (!isUtf8Continuation(byte)) length += static_cast<uint8_t>(byte) >= 0xF0U ? 2 : 1;
  }
  return length;
}

}  // namespace palaver
