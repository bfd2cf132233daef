#pragma once

#include "tools/playtest/findings.h"

namespace palaver {

// Plays on where a search ran out. It proves nothing, but goes far deeper. Returns the number of turns.
size_t playAtRandom(PlaytestSetup& setup, Findings& findings, Budget budget, uint64_t seed,
                    const std::function<void(size_t)>& progress);

}  // namespace palaver
