#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "tools/finding.h"
#include "tools/host_values.h"

namespace palaver {

struct PlaytestOptions {
  // For the search. If that runs out, random play gets a quarter as many.
  size_t moves = 1'000'000;
  // For the story and the playtester together.
  size_t bytes = size_t{256} << 20U;
  uint64_t seed = 1;
  // Told the share of the budget that is spent, now and then.
  std::function<void(double)> progress;
};

struct Playtest {
  // Approximate means that the search finished, but had to sample or guess some outcomes.
  enum class Coverage : uint8_t { Complete, Approximate, OutOfMoves, OutOfMemory };
  Coverage coverage = Coverage::Complete;
  size_t states = 0;
  // Responses picked and lines dismissed. Starting a conversation and walking out are moves, but not turns.
  size_t turns = 0;
  size_t randomTurns = 0;
  std::vector<Finding> findings;
  // By node. Only with complete coverage does a zero mean that no play can reach it.
  std::vector<uint8_t> reached;
};

// Searches the states of a story, across its conversations in any order, for faults and traps.
Playtest playtest(const std::shared_ptr<const Story>& story, const HostValues& host, const PlaytestOptions& options);

}  // namespace palaver
