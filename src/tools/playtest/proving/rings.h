#pragma once

#include "tools/playtest/proving/slice.h"

namespace palaver {

// The points of a slice from which a talk is not sure to get any nearer its end, in lists of those that lead to each
// other. A player can be trapped, or a story loop in silence, only among these.
std::vector<std::vector<Index>> findDoubtfulRings(const Slice& slice);

}  // namespace palaver
