#pragma once

#include "base/json.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads speech JSON: one pattern, or a `conversations` collection, with any declarations beside it. The parts of its
// patterns are added to `parts`, if that is given.
void readSpeech(JsonValue root, const SourceFile& file, StoryBuilder& builder,
                std::vector<SpeechPart>* parts = nullptr);

}  // namespace palaver
