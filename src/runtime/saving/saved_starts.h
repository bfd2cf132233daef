#pragma once

#include "runtime/saving/finder.h"
#include "runtime/saving/save.h"

namespace palaver {

// Sets where the conversation that had the key `owner` begins, given the path that its save has.
void restoreStart(const std::string_view& owner, Path target, Finder& finder, OpenedSave& save);

}  // namespace palaver
