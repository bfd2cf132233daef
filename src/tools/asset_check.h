#pragma once

#include <vector>

#include "tools/checker.h"

namespace palaver {

// Warns of faces, backgrounds and sounds for which the story gives no file, and returns the files that it does give.
std::vector<WantedFile> checkAssets(const Story& story, Diagnostics& diagnostics);

}  // namespace palaver
