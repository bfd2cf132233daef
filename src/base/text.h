#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/scan.h"
#include "base/wording.h"

namespace palaver {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isUtf8Continuation(char c) { return (static_cast<uint8_t>(c) & 0xC0U) == 0x80U; }

std::string_view trim(std::string_view text);
// The bytes of the space at an offset, or zero. A no-break space and the others that word processors insert count too.
size_t spaceAt(const std::string_view& text, size_t offset);
// The same as trim(), for all of those.
std::string_view trimAnySpace(std::string_view text);

std::string_view upTo(const std::string_view& text, const char* bytes);
bool hasAny(const std::string_view& text, const char* bytes);

// These two stop at the first byte that differs, where string_view would measure the literal first.
bool startsWith(const std::string_view& text, const char* prefix);
bool isWord(const std::string_view& text, const char* word);

// Takes the text up to a separator, and the separator too.
std::string_view takeUpTo(std::string_view& text, const char* separator);

bool equalsIgnoringCase(const std::string_view& a, const std::string_view& b);
bool isOneOf(const std::string_view& word, std::initializer_list<const char*> words);

// Eight hexadecimal digits of FNV-1a over `text` and then `more`. Saves hold these, so the function must never change.
std::string stableHash(const std::string_view& text, const std::string_view& more = {});

// There can be several marks, where a tool added one to a file that had one.
std::string_view withoutByteOrderMarks(std::string_view text);

}  // namespace palaver
