#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads a top-level key that declares something for the whole story, and returns whether it was one.
bool readDeclarationKey(JsonField& field, StoryBuilder& builder);

}  // namespace palaver
