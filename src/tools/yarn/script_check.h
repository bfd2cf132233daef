#pragma once

#include "formats/loader.h"
#include "tools/host_values.h"

namespace palaver {

// Warns where a Yarn script loads, but is likely not read as its writer meant: prose that is taken for syntax, and
// syntax that is taken for prose or for a command of the game's. The load must have given a story.
void checkScripts(const LoadResult& loaded, const HostValues& host, Diagnostics& diagnostics);

}  // namespace palaver
