#pragma once

#include "base/json.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads speech JSON: one pattern, or a `conversations` collection, with any declarations beside it.
void readSpeech(JsonValue root, const SourceFile& file, StoryBuilder& builder);

}  // namespace palaver
