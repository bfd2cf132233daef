#pragma once

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// Makes a variable that is declared with a constant an ordinary one. The others are Yarn's smart variables, which
// must not be set or depend on themselves.
void checkFormulas(Story& story, Diagnostics& diagnostics);

}  // namespace palaver
