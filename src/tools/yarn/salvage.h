#pragma once

#include <span>

#include "formats/loader.h"
#include "tools/finding.h"

namespace palaver {

// What can be read of a story whose errors are all in Yarn files.
struct Salvage {
  // It has no story if leaving things out did not help. Its lines stand where they stand in the real files.
  LoadResult loaded;
  // The text of the lines that were left out.
  std::string leftOut;

  // Whether a finding about this story is also true of the whole one, whatever the lines that were left out do.
  [[nodiscard]] bool holdsForWhole(const Finding& finding) const;
};

// Leaves out each line that has an error. If its node still has one, the node's body goes, and then all of the node.
Salvage salvage(const LoadResult& failed, std::span<const FunctionSignature> functions);

}  // namespace palaver
