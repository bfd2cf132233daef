#pragma once

#include "base/json.h"
#include "formats/story_builder.h"

namespace palaver {

// Whether the top level is a map of numbered nodes, and no speech file.
bool isScene(JsonValue root);

void readScene(JsonValue root, const SourceFile& file, StoryBuilder& builder);

}  // namespace palaver
