#pragma once

#include "tools/patch/patch.h"

namespace palaver {

// Reports all that a save from the released story would lose or repeat. An error is something that would go wrong for
// some player. A warning is something that a restore would note, and get past.
void checkPatch(Patch& patch);

// Its parts.
void checkOnceMarks(Patch& patch);
void checkPositions(Patch& patch);

}  // namespace palaver
