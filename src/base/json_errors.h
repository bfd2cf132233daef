#pragma once

#include <rapidjson/error/error.h>

#include "base/diagnostics.h"

namespace palaver {

// Reports a parse error in words that a writer can act on.
void reportJsonError(rapidjson::ParseResult error, const std::string_view& text, Place start, Diagnostics& diagnostics);

}  // namespace palaver
