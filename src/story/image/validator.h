#pragma once

#include "story/story.h"

namespace palaver {

// Whether tables that may hold any bytes at all keep every rule that the runtime relies on, and so are safe to play.
// It takes time in step with their size.
bool isSound(const Story& story);

}  // namespace palaver
