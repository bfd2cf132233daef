#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// Every byte of a story passes through these, so they look at sixteen bytes at a time. The standard library's searches
// go a byte at a time in WebAssembly.

namespace palaver {

// The offset of the first of up to five bytes, or the text's size if there is none.
size_t findAny(std::string_view text, const char* bytes, size_t from = 0);

// The offset of the first byte beyond ASCII, or the text's size if there is none.
size_t findNonAscii(std::string_view text, size_t from = 0);

// Adds the offset after each line break, plus `base`. A break is LF, CR or CRLF.
void findLineStarts(std::string_view text, uint32_t base, std::vector<uint32_t>& starts);

// The offset of the first byte that is not part of valid UTF-8, or npos.
size_t findInvalidUtf8(std::string_view text);

// The length of valid UTF-8 as a JavaScript string.
uint32_t utf16Length(std::string_view text);

}  // namespace palaver
