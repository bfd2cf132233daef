#pragma once

#include "formats/story_builder.h"

namespace palaver {

// Parses a `.talk` file and lowers its statements into one conversation.
void readScreenplay(const SourceFile& file, StoryBuilder& builder);

}  // namespace palaver
