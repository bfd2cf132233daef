#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "tools/finding.h"
#include "tools/host_values.h"

namespace palaver {

struct PlaytestOptions {
  // All its work is counted in moves, each of about half a microsecond.
  size_t moves = 20'000'000;
  // For the story and the playtester together.
  size_t bytes = size_t{256} << 20U;
  uint64_t seed = 1;
  // Told the share of the budget that is spent, now and then.
  std::function<void(double)> progress;
  // A node to find the steps to.
  Index wanted = kNone;
  // If not, even a small story is decided as a large one would be. It is for testing one method against the other.
  bool searchesAll = true;
};

enum class Verdict : uint8_t { Reached, Unreachable, Undecided };

// Something that was neither shown to happen nor ruled out.
struct Undecided {
  enum class Kind : uint8_t { Line, Fault, Trap };
  Kind kind;
  Place place;
  // The line, or where the other would happen.
  Index node;
  // Whether the writer has said not to be told.
  bool isSilenced = false;
};

struct Playtest {
  // Complete means that nothing is undecided, and Approximate that more budget would not help.
  enum class Coverage : uint8_t { Complete, Approximate, OutOfMoves, OutOfMemory };
  Coverage coverage = Coverage::Complete;
  size_t states = 0;
  // Responses picked and lines dismissed, in the search of all states and in guided play.
  size_t turns = 0;
  size_t guidedTurns = 0;
  std::vector<Finding> findings;
  // By node. It means nothing for a step with no id.
  std::vector<Verdict> verdicts;
  std::vector<Undecided> undecided;
  // The variables that a finding names as its cause.
  std::vector<Index> blamed;
  // To the wanted node, if it was reached.
  std::optional<Replay> way;
};

// Decides which lines can play, and where play can fail or be trapped, across a story's conversations in any order.
Playtest playtest(const std::shared_ptr<const Story>& story, const HostValues& host, const PlaytestOptions& options);

}  // namespace palaver
