#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace palaver {

// The word by which a file, a save or JavaScript names a value.
template <typename Meaning>
struct Keyword {
  const char* word;
  Meaning meaning;
};

template <typename Meaning, size_t kCount>
using Keywords = std::array<Keyword<Meaning>, kCount>;

template <typename Meaning, size_t kCount>
std::optional<Meaning> meaningOf(const Keywords<Meaning, kCount>& keywords, const std::string_view& word) {
  for (const Keyword<Meaning>& keyword : keywords) {
    if (isWord(word, keyword.word)) return keyword.meaning;
  }
  return std::nullopt;
}

// Empty for a value that has no word.
template <typename Meaning, size_t kCount>
std::string_view wordFor(const Keywords<Meaning, kCount>& keywords, Meaning meaning) {
  for (const Keyword<Meaning>& keyword : keywords) {
    if (keyword.meaning == meaning) return keyword.word;
  }
  return {};
}

// The words with commas between them, for a message.
template <typename Meaning, size_t kCount>
std::string listWords(const Keywords<Meaning, kCount>& keywords) {
  std::string list;
  for (const Keyword<Meaning>& keyword : keywords) list.append(list.empty() ? "" : ", ").append(keyword.word);
  return list;
}

}  // namespace palaver
