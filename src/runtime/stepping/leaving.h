#pragma once

#include "runtime/stepping/runner.h"

// What decides how far a talk goes on once the player has left it, and whether the next visit picks it up.

namespace palaver {

// The playtester leaves at every menu, so a search has to be short in a story of any size.
inline constexpr size_t kMostSearched = 4096;

// Whether the step from one node to another closes a loop that has a line in it and no menu.
bool closesLoop(const Story& story, Index from, Index to);

// Says where a new visit would get in, and where it would be turned away.
class Gates {
 public:
  struct Ways {
    bool enters;
    bool passes;
  };
  // Without `testsCondition`, it goes by the node's `once` alone.
  virtual Ways waysAt(Index node, bool testsCondition) = 0;

 protected:
  ~Gates() = default;
};

// Whether a visit that begins at `start` could not get back to a cursor without paying again or at all, and the player
// would lose something by that.
bool wouldLose(const Story& story, Gates& gates, Index start, const Cursor& cursor);
// The same, by the state as it is.
bool wouldLose(Context& context, Index start, const Cursor& cursor);

}  // namespace palaver
