#pragma once

#include <functional>
#include <string>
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

// Turns gettext's spellings, such as pt_BR.UTF-8 and sr@latin, into tags such as pt-BR and sr-Latn.
std::string languageTag(std::string_view name);

// Gives a tag's language with its likely script and region, as in zh-Hant-TW for zh-TW. Empty if it cannot.
using LikelyTag = std::function<std::string(const std::string_view& tag)>;

// The translations that serve a reader of `wanted`, best first: de-AT, then de, then de-CH. None means the source.
// Without `likely`, only a tag that is a kind of the wanted one, or the other way round, serves.
std::vector<Index> matchLanguage(const Story& story, const std::string_view& wanted, const LikelyTag& likely = {});

}  // namespace palaver
