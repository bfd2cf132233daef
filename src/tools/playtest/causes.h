#pragma once

#include <span>

#include "tools/finding.h"
#include "tools/playtest/proving/overview.h"

namespace palaver {

// One finding for each cause of nodes that no play can reach, with all the lines that it cuts off. `isDead` is by node.
// With no overview, it can only say where each dead stretch begins. `blamed` gets the variables that are named.
std::vector<Finding> explainDeadNodes(const Story& story, const Overview* overview, std::span<const uint8_t> isDead,
                                      std::vector<Index>& blamed);

}  // namespace palaver
