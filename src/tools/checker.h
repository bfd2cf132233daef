#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/playtest/playtester.h"
#include "tools/yarn/salvage.h"

namespace palaver {

// A file that the story names. The core has no I/O, so whoever calls looks for it, and reports this if it is missing.
struct WantedFile {
  std::string url;
  Diagnostic ifMissing;
};

struct CheckReport {
  std::vector<Finding> findings;
  std::vector<WantedFile> files;
  // Its findings have been moved to the list above.
  std::optional<Playtest> playtest;
};

// Looks for what is likely wrong in a story that has loaded. With no options there is no playtest.
// The findings include the load's own warnings, and leave out those that a comment silences.
CheckReport check(const LoadResult& loaded, const std::optional<PlaytestOptions>& options);

// The errors of a story that did not load, and what can be said for sure of the rest of it. It has no verdicts.
CheckReport checkAsFarAsItGoes(const LoadResult& failed, const Salvage& salvaged,
                               const std::optional<PlaytestOptions>& options);

// The first line or response that stands on a line of a file, at or after a column. kNone if there is none.
Index findLine(const Story& story, const Position& position);

}  // namespace palaver
