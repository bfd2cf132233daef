#pragma once

#include <vector>

#include "tools/host_values.h"

namespace palaver {

// The conversations that the game, or an NPC of its own accord, may start.
std::vector<Index> findStarts(const Story& story, const HostValues& host);

}  // namespace palaver
