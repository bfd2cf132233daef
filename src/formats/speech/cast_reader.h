#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads a top-level key that lists characters, images or sounds, and returns whether it was one.
bool readCastKey(JsonField& field, StoryBuilder& builder);

}  // namespace palaver
