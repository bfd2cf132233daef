#pragma once

#include "runtime/context.h"

namespace palaver {

// Picks one of a group's available candidates and notes that it did. Gives kNone if none is available.
Index pick(const Group& group, Context& context);

}  // namespace palaver
