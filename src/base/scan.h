#pragma once

#include <cstdint>
#include <string_view>

// Every byte or every name of a story passes through these, so they take several bytes at a time. In WebAssembly, the
// standard library's searches, comparisons and hashes take one.

namespace palaver {

// The offset of the first of up to five bytes, or the text's size if there is none.
size_t findAny(const std::string_view& text, const char* bytes, size_t from = 0);

// The offset of the first byte beyond ASCII, or the text's size if there is none.
size_t findNonAscii(const std::string_view& text, size_t from = 0);

// The offset of the first byte that is not part of valid UTF-8, or npos.
size_t findInvalidUtf8(const std::string_view& text);

bool sameText(const std::string_view& a, const std::string_view& b);
// For a hash map. It may change, so nothing that is stored may hold it.
uint64_t hashText(const std::string_view& text);

// The length of valid UTF-8 as a JavaScript string.
uint32_t utf16Length(const std::string_view& text);

}  // namespace palaver
