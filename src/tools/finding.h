#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.h"

namespace palaver {

// How to play to a finding, in the terms of `palaver play`.
struct Replay {
  // Each begins when the one before has ended.
  std::vector<std::string> starts;
  // Counted from 1 among the responses shown. Zero lets the time run out.
  std::vector<uint32_t> choices;
  // The lines at which the player walks out, counted from 1 over the whole play. Responses with no line count as one.
  std::vector<uint32_t> leaves;
  // See StandIn.
  std::vector<uint32_t> luck;
  // The same in words.
  std::vector<std::string> steps;
};

struct Finding {
  Diagnostic diagnostic;
  std::optional<Replay> replay;
};

}  // namespace palaver
