#pragma once

#include "formats/loader.h"
#include "tools/playtest/playtester.h"

namespace palaver {

// Plays each path of a playtest from the beginning on an engine, as a game would. The playtester pieces its paths
// together from stored states, so this is what shows them to be real. One that is not becomes undecided.
void dropUnconfirmed(const LoadResult& loaded, Playtest& playtest);

}  // namespace palaver
