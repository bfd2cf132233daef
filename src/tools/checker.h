#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tools/playtest/playtester.h"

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
  // Lines and responses: all of them, and those that the playtester came to.
  size_t lines = 0;
  size_t linesReached = 0;
};

// Looks for what is likely wrong in a story that has loaded. With no options there is no playtest.
CheckReport check(const LoadResult& loaded, const std::optional<PlaytestOptions>& options);

}  // namespace palaver
