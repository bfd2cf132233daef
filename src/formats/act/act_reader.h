#pragma once

#include "base/json.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads a list of entries as one conversation.
void readAct(JsonValue root, const SourceFile& file, StoryBuilder& builder);

}  // namespace palaver
