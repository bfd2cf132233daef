#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_scan.h"

namespace palaver {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isUtf8Continuation(char c) { return (static_cast<uint8_t>(c) & 0xC0U) == 0x80U; }

std::string join(std::initializer_list<std::string_view> parts);
// A name in quotation marks for a message, cut short if it is very long.
std::string quote(std::string_view name);
std::string_view trim(std::string_view text);
// One of `words`, which are separated by ", ".
std::string_view wordAt(std::string_view words, size_t position);
// The reverse, or npos.
size_t findWord(std::string_view words, std::string_view word);
// Like ==, but a word at a time. WebAssembly's memcmp goes by bytes, and timestamps differ only at their ends.
inline bool sameText(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  if (a.size() < scan::kWidth) return scan::loadShort(a) == scan::loadShort(b);
  return !scan::anyWord(a.size(), [&](size_t offset) { return scan::load(&a[offset]) != scan::load(&b[offset]); });
}
bool equalsIgnoringCase(std::string_view a, std::string_view b);
// The shortest decimal that reads back as the same number. Whole numbers have no point.
std::string formatNumber(double number);

// Eight hexadecimal digits of FNV-1a. Saves hold these, so the function must never change.
std::string stableHash(std::string_view text);

// The offset of the first byte that is not part of valid UTF-8, or npos.
size_t findInvalidUtf8(std::string_view text);

// There can be several, where a tool added one to a file that had one.
inline std::string_view withoutByteOrderMarks(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  while (text.starts_with(kMark)) text.remove_prefix(kMark.size());
  return text;
}
// The length of valid UTF-8 as a JavaScript string.
uint32_t utf16Length(std::string_view text);

// Owns text that views point to. What it holds never moves.
class TextStore {
 public:
  std::string_view keep(std::string_view text);
  // Drops all text, and keeps the latest block for more.
  void clear();

 private:
  std::vector<std::vector<char>> blocks_;
};

}  // namespace palaver
