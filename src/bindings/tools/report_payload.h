#pragma once

#include "base/json_writer.h"
#include "formats/loader.h"
#include "tools/checker.h"

namespace palaver {

// `Report` in web/tools/types.ts.
void write(JsonWriter& json, const LoadResult& loaded, const CheckReport& report);

}  // namespace palaver
