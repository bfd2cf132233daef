#pragma once

#include "story/story.h"

namespace palaver {

// Acts may lead to each other in a ring, and must then go round it. So each next start on a ring is marked to have the
// act that it names start over.
void markRingsOfNextStarts(Story& story);

}  // namespace palaver
