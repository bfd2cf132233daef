#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/decimal.h"

namespace palaver {

std::string_view trim(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view wordAt(const char* words, size_t position) {
  for (const char* end = words;; ++end) {
    if (*end != ',' && *end != '\0') continue;
    if (position-- == 0) return {words, end};
    words = end + 2;
  }
}

size_t findWord(const char* words, std::string_view word) {
  for (size_t position = 0;; ++position, words += 2) {
    const char* typed = word.data();
    const char* end = typed + word.size();
    for (; typed != end && *words == *typed && *words != ',' && *words != '\0'; ++typed) ++words;
    if (typed == end && (*words == ',' || *words == '\0')) return position;
    while (*words != ',' && *words != '\0') ++words;
    if (*words == '\0') return std::string_view::npos;
  }
}

bool startsWith(std::string_view text, const char* literal) {
  for (size_t at = 0; literal[at] != '\0'; ++at) {
    if (at == text.size() || text[at] != literal[at]) return false;
  }
  return true;
}

bool endsWith(std::string_view text, const char* literal) {
  const size_t length = std::strlen(literal);
  return length <= text.size() && text.substr(text.size() - length) == literal;
}

bool operator==(std::string_view text, const char* literal) {
  for (const char c : text) {
    if (*literal == '\0' || *literal != c) return false;
    ++literal;
  }
  return *literal == '\0';
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return toLower(x) == toLower(y); });
}

std::string formatNumber(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  if (!(number >= 0 && number <= UINT32_MAX) || number != std::trunc(number)) return shortestDecimal(number);
  std::array<char, 10> digits;
  size_t first = digits.size();
  for (auto rest = static_cast<uint32_t>(number); rest > 0 || first == digits.size(); rest /= 10) {
    digits[--first] = hexDigit(rest % 10);
  }
  return {&digits[first], digits.size() - first};
}

double readNumber(std::string_view decimal) {
  // Up to 15 digits fit a double exactly, as does their power of ten, so the one division rounds correctly.
  constexpr size_t kExactDigits = 15;
  if (decimal.size() == 1) return decimal[0] - '0';
  if (decimal[0] == '-') return -readNumber(decimal.substr(1));
  double digits = 0;
  double scale = 0;
  for (const char c : decimal) {
    if (decimal.size() > kExactDigits || !(isDigit(c) || c == '.')) return nearestNumber(decimal);
    scale = c == '.' ? 1 : scale * 10;
    if (c != '.') digits = (digits * 10) + (c - '0');
  }
  return scale == 0 ? digits : digits / scale;
}

StableHash stableHash(std::string_view text, std::string_view more) {
  uint32_t hash = 2166136261U;
  for (const std::string_view part : {text, more}) {
    for (const char byte : part) hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  }
  StableHash result;
  for (char& digit : result.digits) {
    digit = hexDigit(hash >> 28U);
    hash <<= 4U;
  }
  return result;
}

std::string_view withoutByteOrderMarks(std::string_view text) {
  while (startsWith(text, "\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

uint32_t utf16Length(std::string_view text) {
  uint32_t length = 0;
  for (const char byte : text) {
    if (!isUtf8Continuation(byte)) length += static_cast<uint8_t>(byte) >= 0xF0U ? 2 : 1;
  }
  return length;
}

std::string_view TextStore::keep(std::string_view text) {
  constexpr size_t kBlockBytes = 4096;
  if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < text.size()) {
    // A block many times the size of its first text leaves little of itself unused.
    blocks_.emplace_back().reserve(text.size() > 16 * kBlockBytes ? text.size() : kBlockBytes + (8 * text.size()));
  }
  List<char>& block = blocks_.back();
  const size_t start = block.size();
  block.append(text);
  return {block.data() + start, text.size()};
}

void TextStore::clear() {
  if (blocks_.empty()) return;
  blocks_.erase(blocks_.begin(), blocks_.end() - 1);
  blocks_.back().clear();
}

}  // namespace palaver
