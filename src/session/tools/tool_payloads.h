#pragma once

#include "formats/loader.h"
#include "session/payloads.h"
#include "tools/checker.h"
#include "tools/patch/tagging.h"
#include "tools/route_walk.h"
#include "tools/strings/string_table.h"
#include "tools/yarn/string_import.h"

// The JSON forms of what web/tools/types.ts declares.

namespace palaver {

inline constexpr Keywords<RouteMove::Kind, 4> kMoveNames{{{"start", RouteMove::Kind::Start},
                                                          {"choose", RouteMove::Kind::Choose},
                                                          {"advance", RouteMove::Kind::Advance},
                                                          {"leave", RouteMove::Kind::Leave}}};

void write(JsonOutput& json, const RouteMove& move);
void write(JsonOutput& json, const Route& route);
void writeReport(JsonOutput& json, bool isLoaded, const Story& story, const CheckReport& report, Index asked);
void write(JsonOutput& json, const NewEntry& entry);
void write(JsonOutput& json, const ImportedString& string);
void write(JsonOutput& json, const TagEdit& edit);

}  // namespace palaver
