#pragma once

#include "tools/playtest/proving/overview.h"

namespace palaver {

// What a counter such as gold stays within. No slice could follow it through every quest, so this adds up the most that
// each conversation can ever add to it, and the most that each can take.
Interval boundsOf(const Overview& overview, Index variable);

}  // namespace palaver
