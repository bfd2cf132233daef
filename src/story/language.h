#pragma once

#include <string_view>

#include "base/index.h"
#include "base/string_pool.h"

namespace palaver {

class Story;

struct Language {
  // Such as "pt-BR".
  StringRef tag;
  // In Story::translations, one for each slot. The story's own language has none.
  Range texts;
};

// In Story::languages: the one that the story is written in.
inline constexpr Index kSourceLanguage = 0;

// The translations that serve a reader of `wanted`, best first: de-AT, then de. None means the source.
std::vector<Index> matchLanguage(const Story& story, const std::string_view& wanted);

}  // namespace palaver
