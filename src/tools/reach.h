#pragma once

#include <utility>
#include <vector>

#include "story/flow.h"

namespace palaver {

// Marks and returns the unmarked nodes that `nodes` lead to through those that `admits`, themselves first.
template <typename Admits>
std::vector<Index> spread(const Story& story, std::vector<Index> nodes, std::vector<uint8_t>& marked, Admits admits) {
  for (const Index node : nodes) marked[node] = 1;
  for (size_t next = 0; next < nodes.size(); ++next) {
    forEachSuccessor(story, nodes[next], [&](Index successor) {
      if (admits(successor) && std::exchange(marked[successor], 1) == 0) nodes.push_back(successor);
    });
  }
  return nodes;
}

// By node: whether the start of any conversation leads to it.
std::vector<uint8_t> connectedNodes(const Story& story);

}  // namespace palaver
