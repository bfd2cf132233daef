#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// Where a story names a character.
struct CharacterUse {
  Index character;
  Place place;
  // In Yarn any text before a colon is a speaker, so there an unknown one cannot be an error.
  bool mustBeListed;
};

// An address in a story file, made relative to the same place as the file's own name.
std::string_view resolveUrl(Story& story, std::string_view url, Place place);

// Checks the names of characters, faces, backgrounds, sounds and music against those that the story lists. A name
// with a dot that is not listed is a file, and is added.
void checkCast(Story& story, const std::vector<CharacterUse>& uses, Diagnostics& diagnostics);

}  // namespace palaver
