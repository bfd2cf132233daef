#pragma once

#include "base/text_store.h"
#include "story/matching/tags.h"
#include "story/story.h"

namespace palaver {

// Something that a translator is to translate.
struct SourceText {
  // Its msgctxt.
  std::string_view key;
  std::string_view text;
  Range pieces;
  // In Language::texts.
  Index slot = 0;
  // kNone for a character's name.
  Index node = kNone;
};

// Every character's name, and then every line, response and locked reason in the story's order. `store` keeps the keys.
Named<SourceText> listSourceTexts(const Story& story, TextStore& store);

inline constexpr std::string_view kLockedSuffix = ":locked";

// Finds a text by its msgctxt, also once its line has been tagged, moved with its tag, or renamed as the story states.
class TextFinder {
 public:
  TextFinder(const Story& story, const Named<SourceText>& texts) : story_(story), texts_(texts) {}

  // Among the texts, or kNone.
  Index find(const std::string_view& context);

 private:
  const Story& story_;
  const Named<SourceText>& texts_;
  std::optional<Tags> tags_;
};

}  // namespace palaver
