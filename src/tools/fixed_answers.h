#pragma once

#include "base/json_output.h"
#include "formats/loader.h"

namespace palaver {

// One value for each function, action result and variable that only the game can supply, so that the player's WASM,
// which cannot rehearse, can play the story with no game. `FixedAnswers` in web/tools/types.ts.
void writeFixedAnswers(JsonOutput& json, const LoadResult& loaded);

}  // namespace palaver
