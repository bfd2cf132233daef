#pragma once

#include "runtime/stepping/runner.h"

// What decides how far a talk goes on once the player has left it, and whether the next visit picks it up.

namespace palaver {

// Whether the step from one node to another closes a loop that has a line in it and no menu.
bool closesLoop(const Story& story, Index from, Index to);

// Whether a visit that begins at `start` could not get back to a cursor without paying again or at all, and the player
// would lose something by that.
bool wouldLose(Context& context, Index start, const Cursor& cursor);

}  // namespace palaver
