#pragma once

#include "tools/host_values.h"

namespace palaver {

// Checks each action and each call of the game's functions against what `host` declares.
void checkCalls(const Story& story, const HostValues& host, Diagnostics& diagnostics);

}  // namespace palaver
