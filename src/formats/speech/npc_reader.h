#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads a top-level key about NPCs, their barks or their talks, and returns whether it was one.
bool readNpcKey(JsonField& field, StoryBuilder& builder);

}  // namespace palaver
