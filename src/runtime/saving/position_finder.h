#pragma once

#include "runtime/saving/save.h"
#include "story/matching/matcher.h"

// Works out where play goes on from, given what a save says of a position and what has become of that.

namespace palaver {

struct FoundPosition {
  // If not, the cursor is at the nearest place that is certainly the same, or else at kNone.
  bool isExact = false;
  // Whether nothing is left of its conversation, so that the cursor is just after the call that led there.
  bool isReturning = false;
  // An effect that may now be missed, and one that may now run again. Null if there is none.
  const OldItem* missed = nullptr;
  const OldItem* repeated = nullptr;
};

// The items are those of a position's description, once they have been matched. These two fill in the bookmark's node,
// its log and the action to ask for again. It comes with its callers and the phase that it was in.
void takeUpPosition(const Outline& outline, const std::vector<OldItem>& items, Bookmark& bookmark);
// For a story that has changed. It opens any `once` that would now keep back what was still to come. Only a talk that
// is under way can be owed effects.
FoundPosition findPosition(const Outline& outline, const std::vector<OldItem>& items, State& state, Bookmark& bookmark,
                           bool isUnderWay);

void noteEffects(const FoundPosition& found, OpenedSave& save);

// The node that a description is about, or kNone.
Index findSubject(const Outline& outline, const std::vector<OldItem>& items);
// The node that a call is to return to, or kNone.
Index findCaller(const Outline& outline, const std::vector<OldItem>& items, State& state, bool& isExact);

}  // namespace palaver
