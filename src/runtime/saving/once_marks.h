#pragma once

#include "story/matching/matcher.h"

// A `once` is known by all that it guards. The node that has it is its gate.

namespace palaver {

std::string describeGate(const Outline& outline, Index gate);

// What a spent `once` has become.
struct Heirs {
  // The nodes that count as played.
  std::vector<Index> nodes;
  // Its effects that are now behind a gate which has to stay open, because that guards others too.
  std::vector<Index> given;
  // Whether a player could be paid again, or could miss something, for all that the save can tell.
  bool isInDoubt = false;
};

// The items are those of a gate's description, once they have been matched.
Heirs findHeirs(const Outline& outline, const std::vector<OldItem>& items);

}  // namespace palaver
