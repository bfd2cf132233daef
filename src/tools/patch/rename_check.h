#pragma once

#include "story/story.h"

namespace palaver {

// Reports each stated rename that would do nothing.
void checkRenames(const Story& story, Diagnostics& diagnostics);

}  // namespace palaver
