// The functions of text.h through which every byte of a story passes. They are built for speed.
#include <algorithm>

#include "base/byte_scan.h"
#include "base/text.h"

namespace palaver {
namespace {

// Stops at or a little before the first byte beyond ASCII, or the end.
size_t passAscii(std::string_view text, size_t offset) {
  for (; offset + (2 * scan::kWidth) <= text.size(); offset += 2 * scan::kWidth) {
    const scan::Block first = scan::load(&text[offset]);
    const scan::Block second = scan::load(&text[offset + scan::kWidth]);
    if (scan::bitsOf(first | second) != 0) return offset + std::countr_zero(scan::bitsOf(first) | (1U << scan::kWidth));
  }
  return offset;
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
  while (from < text.size()) {
    // The last block overlaps the one before, and a short text is taken a byte at a time.
    const bool isShort = text.size() < scan::kWidth;
    const size_t start = isShort ? from : std::min(from, text.size() - scan::kWidth);
    const scan::Block block = isShort ? scan::Block{} + static_cast<int8_t>(text[from]) : scan::load(&text[start]);
    const uint32_t found =
        scan::bitsOf((block == a) | (block == b) | (block == c) | (block == d) | (block == e)) >> (from - start);
    if (found != 0) return from + std::countr_zero(found);
    from += isShort ? 1 : scan::kWidth;
  }
  return text.size();
}

bool sameBytes(const char* a, const char* b, size_t size) {
  // Timestamps differ only at their ends.
  if (lastWordOf(a, size) != lastWordOf(b, size)) return false;
  for (size_t offset = 0; offset + sizeof(uint64_t) < size; offset += sizeof(uint64_t)) {
    if (wordOf(a + offset) != wordOf(b + offset)) return false;
  }
  return true;
}

size_t findInvalidUtf8(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    const auto lead = static_cast<uint8_t>(text[offset]);
    const size_t start = offset++;
    if (lead < 0x80U) {
      offset = passAscii(text, offset);
      continue;
    }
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

}  // namespace palaver
