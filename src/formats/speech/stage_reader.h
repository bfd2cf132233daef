#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads one object of stage directions as one effect.
void readStageStep(const JsonField& step, StoryBuilder& builder);

}  // namespace palaver
