#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "base/list.h"
#include "base/wording.h"

namespace palaver {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char hexDigit(unsigned value) { return "0123456789abcdef"[value]; }
constexpr bool isUtf8Continuation(char c) { return (static_cast<uint8_t>(c) & 0xC0U) == 0x80U; }

std::string_view trim(std::string_view text);
// One of `words`, which are separated by ", ".
std::string_view wordAt(const char* words, size_t position);
// The reverse, or npos.
size_t findWord(const char* words, std::string_view word);
// The offset of the first of up to five bytes, or the text's size if there is none.
size_t findAny(std::string_view text, const char* bytes, size_t from = 0);
inline std::string_view upTo(std::string_view text, const char* bytes) { return text.substr(0, findAny(text, bytes)); }
inline bool hasAny(std::string_view text, const char* bytes) { return findAny(text, bytes) < text.size(); }

[[gnu::always_inline]] inline uint64_t wordOf(const char* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof(word));
  return word;
}
// Of fewer bytes than a word, one that tells them from any others as many.
inline uint64_t lastWordOf(const char* bytes, size_t size) {
  if (size >= sizeof(uint64_t)) return wordOf(bytes + size - sizeof(uint64_t));
  if (size == 0) return 0;
  const auto byteAt = [bytes](size_t offset) { return uint32_t{static_cast<uint8_t>(bytes[offset])}; };
  if (size < 4) return (byteAt(0) << 16U) | (byteAt(size / 2) << 8U) | byteAt(size - 1);
  uint32_t first = 0;
  uint32_t last = 0;
  std::memcpy(&first, bytes, 4);
  std::memcpy(&last, bytes + size - 4, 4);
  return (uint64_t{first} << 32U) | last;
}
// Goes a word at a time, where WebAssembly's memcmp goes by bytes. It takes no views, as they are passed in memory.
bool sameBytes(const char* a, const char* b, size_t size);
[[gnu::always_inline]] inline bool sameText(std::string_view a, std::string_view b) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  return a.size() == b.size() && sameBytes(a.data(), b.data(), a.size());
}
// These take a literal, which is less code and less time than making a view of it.
bool startsWith(std::string_view text, const char* literal);
bool endsWith(std::string_view text, const char* literal);
bool operator==(std::string_view text, const char* literal);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
// The shortest decimal that reads back as the same number. Whole numbers have no point.
std::string formatNumber(double number);
// The reverse, for a decimal whose form has been checked. It is infinite if that is too large.
double readNumber(std::string_view decimal);

// Eight hexadecimal digits of FNV-1a. Saves hold these, so the function must never change.
struct StableHash {
  std::array<char, 8> digits;

  operator std::string_view() const { return {digits.data(), digits.size()}; }  // NOLINT(*-explicit-*)
};
// Of `text` and then `more`.
StableHash stableHash(std::string_view text, std::string_view more = {});

// The offset of the first byte that is not part of valid UTF-8, or npos.
size_t findInvalidUtf8(std::string_view text);

// There can be several, where a tool added one to a file that had one.
std::string_view withoutByteOrderMarks(std::string_view text);
// The length of valid UTF-8 as a JavaScript string.
uint32_t utf16Length(std::string_view text);

// Owns text that views point to. What it holds never moves.
class TextStore {
 public:
  std::string_view keep(std::string_view text);
  // Drops all text, and keeps the latest block for more.
  void clear();

 private:
  List<List<char>> blocks_;
};

}  // namespace palaver
