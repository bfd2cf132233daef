#pragma once

#include "formats/scanner.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads `give_item "rye loaf" {$count}` into Story::words. A bare number, true and false keep their types, as does a
// word that is one `{expression}`. A value is always one argument, whatever spaces or quotes it holds.
Range readActionWords(const Scanner& text, StoryBuilder& builder);

// Reads all of the text as one value: a string with `{expressions}` in it, or one expression of any type.
Expression readTemplate(const Scanner& text, StoryBuilder& builder);

}  // namespace palaver
