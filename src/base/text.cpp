#include "base/text.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace palaver {

std::string_view trim(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

size_t spaceAt(const std::string_view& text, size_t offset) {
  if (offset >= text.size()) return 0;
  if (static_cast<uint8_t>(text[offset]) < 0x80U) return isSpace(text[offset]) ? 1 : 0;
  const std::string_view bytes = text.substr(offset, 3);
  if (startsWith(bytes, "\u00A0")) return 2;
  // From U+2000 to U+200B are the spaces of fixed widths.
  const bool isFixed = startsWith(bytes, "\xE2\x80") && bytes.size() == 3 && static_cast<uint8_t>(bytes[2]) <= 0x8BU;
  return isFixed || isOneOf(bytes, {"\u202F", "\u205F", "\u3000", "\uFEFF"}) ? 3 : 0;
}

std::string_view trimAnySpace(std::string_view text) {
  while (const size_t size = spaceAt(text, 0)) text.remove_prefix(size);
  for (size_t last = text.size(); last-- > 0;) {
    if (isUtf8Continuation(text[last])) continue;
    if (spaceAt(text, last) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

bool startsWith(const std::string_view& text, const char* prefix) {
  for (const char byte : text) {
    if (*prefix == '\0' || byte != *prefix) break;
    ++prefix;
  }
  return *prefix == '\0';
}

bool isWord(const std::string_view& text, const char* word) {
  return startsWith(text, word) && std::strlen(word) == text.size();
}

std::string_view upTo(const std::string_view& text, const char* bytes) { return text.substr(0, findAny(text, bytes)); }
bool hasAny(const std::string_view& text, const char* bytes) { return findAny(text, bytes) < text.size(); }

std::string_view takeUpTo(std::string_view& text, const char* separator) {
  const std::string_view taken = upTo(text, separator);
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

bool equalsIgnoringCase(const std::string_view& a, const std::string_view& b) {
  return std::ranges::equal(a, b, [](char x, char y) { return toLower(x) == toLower(y); });
}

bool isOneOf(const std::string_view& word, std::initializer_list<const char*> words) {
  return std::ranges::any_of(words, [word](const char* other) { return isWord(word, other); });
}

std::string stableHash(const std::string_view& text, const std::string_view& more) {
  uint32_t hash = 2166136261U;
  for (const std::string_view part : {text, more}) {
    for (const char byte : part) hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  }
  std::array<char, 8> digits{};
  for (char& digit : digits) {
    digit = "0123456789abcdef"[hash >> 28U];
    hash <<= 4U;
  }
  return {digits.data(), digits.size()};
}

std::string_view withoutByteOrderMarks(std::string_view text) {
  while (startsWith(text, "\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

}  // namespace palaver
