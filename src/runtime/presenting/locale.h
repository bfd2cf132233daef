#pragma once

#include "runtime/evaluating/game_functions.h"

namespace palaver {

// The player's language, and how it counts.
class Locale {
 public:
  // The wish is kept, so a translation that is loaded later takes effect. Returns whether the translations change.
  bool ask(const std::string_view& tag, const Story& story);
  // For a story that has just been loaded.
  void bind(const Story& story) { translations_ = matchLanguage(story, wanted_, likelyTag); }

  // In Story::languages: the translations to try, best first.
  [[nodiscard]] const std::vector<Index>& translations() const { return translations_; }
  [[nodiscard]] bool isTranslating() const { return !translations_.empty(); }

  // "one", "few", "other" and so on.
  [[nodiscard]] std::string pluralCategory(const std::string_view& language, double number, bool ordinal) const;

  // Takes a language, a number and whether it is an ordinal. Without it, every language counts like English.
  HostFunction pluralRules;
  LikelyTag likelyTag;

 private:
  std::string wanted_;
  std::vector<Index> translations_;
};

}  // namespace palaver
