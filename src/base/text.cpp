#include "base/text.h"

#include <rapidjson/encodings.h>
#include <rapidjson/internal/dtoa.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/byte_scan.h"

namespace palaver {

std::string join(std::initializer_list<std::string_view> parts) {
  std::string joined;
  for (const std::string_view part : parts) joined += part;
  return joined;
}

std::string quote(std::string_view name) {
  // This also keeps out half a character, and the stand-ins that a scene has for line breaks while it is parsed.
  const size_t length = std::min<size_t>(findInvalidUtf8(name.substr(0, 80)), 80);
  if (name.size() <= length) return join({"\"", name, "\""});
  return join({"\"", name.substr(0, length), "…\""});
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view wordAt(std::string_view words, size_t position) {
  for (; position > 0; --position) words.remove_prefix(words.find(',') + 2);
  return words.substr(0, words.find(','));
}

size_t findWord(std::string_view words, std::string_view word) {
  for (size_t position = 0, start = 0; start < words.size(); ++position) {
    size_t end = start;
    while (end < words.size() && words[end] != ',') ++end;
    if (words.substr(start, end - start) == word) return position;
    start = end + 2;
  }
  return std::string_view::npos;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return toLower(x) == toLower(y); });
}

std::string formatNumber(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  if (number == 0) return "0";
  std::array<char, 32> buffer{};
  std::string_view digits(buffer.data(), rapidjson::internal::dtoa(number, buffer.data()));
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  return std::string(digits);
}

std::string stableHash(std::string_view text) {
  uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<uint8_t>(byte)) * 16777619U;
  std::string digits(8, '0');
  for (size_t i = digits.size(); i-- > 0; hash >>= 4U) digits[i] = "0123456789abcdef"[hash & 0xFU];
  return digits;
}

size_t findInvalidUtf8(std::string_view text) {
  struct Discard {
    void Put(char /*byte*/) {}
  } discard;
  size_t offset = 0;
  while (offset < text.size()) {
    while (offset + scan::kWidth < text.size() && (scan::load(&text[offset]) & scan::kTopBits) == 0)
      offset += scan::kWidth;
    while (offset < text.size() && static_cast<uint8_t>(text[offset]) < 0x80U) ++offset;
    if (offset == text.size()) break;
    rapidjson::MemoryStream rest(&text[offset], text.size() - offset);
    if (!rapidjson::UTF8<>::Validate(rest, discard)) return offset;
    offset += rest.Tell();
  }
  return std::string_view::npos;
}

uint32_t utf16Length(std::string_view text) {
  const auto isBeyondAscii = [&](size_t offset) { return (scan::load(&text[offset]) & scan::kTopBits) != 0; };
  if (text.size() >= scan::kWidth && !scan::anyWord(text.size(), isBeyondAscii))
    return static_cast<uint32_t>(text.size());
  uint32_t length = 0;
  size_t offset = 0;
  for (; offset + scan::kWidth <= text.size(); offset += scan::kWidth) {
    const uint64_t word = scan::load(&text[offset]);
    const uint64_t continuations = word & ~(word << 1U) & scan::kTopBits;
    const uint64_t fourByteLeads = word & (word << 1U) & (word << 2U) & (word << 3U) & scan::kTopBits;
    length += scan::kWidth - std::popcount(continuations) + std::popcount(fourByteLeads);
  }
  for (const char byte : text.substr(offset)) {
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
  std::vector<char>& block = blocks_.back();
  const size_t start = block.size();
  block.insert(block.end(), text.begin(), text.end());
  return {block.data() + start, text.size()};
}

void TextStore::clear() {
  if (blocks_.empty()) return;
  blocks_.erase(blocks_.begin(), blocks_.end() - 1);
  blocks_.back().clear();
}

}  // namespace palaver
