#pragma once

#include "base/json.h"
#include "tools/host_values.h"

namespace palaver {

// Reads the commands and functions of a `.ysls.json` file. Its keys begin with capitals in older versions. What a
// story's `host` has already said of one stands.
void readYarnDefinitions(JsonValue root, HostValues& host);

}  // namespace palaver
