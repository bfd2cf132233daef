#pragma once

#include "tools/playtest/proving/cells.h"
#include "tools/playtest/simulator.h"

namespace palaver {

// What all the proofs about one story share.
struct Model {
  explicit Model(PlaytestSetup& setup)
      : story(*setup.story),
        relevance(setup.relevance),
        host(setup.host),
        starts(setup.starts),
        budget(setup.budget),
        cells(story, relevance, host),
        context(setup.story, {}) {}

  const Story& story;
  const Relevance& relevance;
  const HostValues& host;
  const std::vector<Index>& starts;
  Budget& budget;
  Cells cells;
  // For calling built-in functions.
  Context context;
  // What closesLoop() has said of each pair of nodes.
  ankerl::unordered_dense::map<uint64_t, bool> loops;
};

}  // namespace palaver
