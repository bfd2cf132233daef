#pragma once

#include "base/source.h"

namespace palaver {

// Whether a file is well-formed JSON with none of a story's shapes, such as a map or a package's manifest that shares a
// folder with a story. One that is broken may be a broken story.
bool isOtherJson(const SourceFile& file);

}  // namespace palaver
