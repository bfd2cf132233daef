#pragma once

#include "base/json_fields.h"
#include "formats/story_builder.h"

namespace palaver {

// If the field is `set`, `action`, `stage` or `nextStart`, adds its effects to the end of Story::effects and returns
// true.
bool readEffectKey(JsonField& field, StoryBuilder& builder);

// Reads an object that holds only such keys.
Range readEffects(const JsonField& object, StoryBuilder& builder);

}  // namespace palaver
