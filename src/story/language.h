#pragma once

#include <string_view>

#include "base/index.h"

namespace palaver {

struct Language {
  // Such as "pt-BR".
  std::string_view tag;
  // In Story::pieces, by slot, and empty where there is no translation. Their actions are the source's own, and so are
  // their expressions, but for constants and lone variables.
  std::vector<Range> texts;
};

// In Story::languages: the one that the story is written in.
inline constexpr Index kSourceLanguage = 0;

// The translations that serve a reader of `wanted`, best first: de-AT, then de. None means the source.
std::vector<Index> matchLanguage(const std::vector<Language>& languages, std::string_view wanted);

}  // namespace palaver
