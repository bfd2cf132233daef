#pragma once

#include "formats/loader.h"
#include "session/payloads.h"
#include "tools/checker.h"
#include "tools/strings/string_table.h"

// The JSON forms of what web/tools/types.ts declares.

namespace palaver {

void writeReport(JsonOutput& json, const LoadResult& loaded, const CheckReport& report);
void write(JsonOutput& json, const NewEntry& entry);

}  // namespace palaver
