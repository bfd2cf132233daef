#pragma once

#include "base/diagnostics.h"
#include "formats/type_checker.h"
#include "story/story.h"

namespace palaver {

class StoryBuilder;

// Where a story names a character.
struct CharacterUse {
  Index character;
  Place place;
  // A screenplay declares its own speakers, and in Yarn any text before a colon is one. There, only a near miss counts.
  Dialect dialect;
};

// An address in a story file, made relative to the same place as the file's own name.
StringRef resolveUrl(Story& story, const std::string_view& url, Place place);

// Checks the names of characters, faces, backgrounds, sounds and music against those that the story lists. A name
// with a dot that is not listed is a file, and is added.
void checkCast(StoryBuilder& builder, const std::vector<CharacterUse>& uses);

}  // namespace palaver
