#pragma once

#include "base/text_store.h"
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

}  // namespace palaver
