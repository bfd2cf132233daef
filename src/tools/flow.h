#pragma once

#include <utility>
#include <vector>

#include "story/story.h"

// The ways from node to node as they are written, whatever the conditions on them come to.
namespace palaver {

template <typename Visit>
void forEachSuccessor(const Story& story, Index index, Visit visit) {
  const Node& node = story.nodes[index];
  const Logic& logic = story.logicOf(index);
  const Range candidates = logic.group == kNone ? Range{} : story.groups[logic.group].candidates;
  for (const Range range : {node.responses, candidates}) {
    for (Index child = range.first; child < range.end(); ++child) visit(child);
  }
  if (logic.hasOtherwise && logic.otherwise != kNone) visit(logic.otherwise);
  const Link* link = logic.link == kNone ? nullptr : &story.links[logic.link];
  if (link != nullptr && link->target != kNone) visit(link->target);
  const bool mayBePassedOver = (logic.once || !logic.condition.empty()) && !logic.hasOtherwise && node.parent == kNone;
  if (node.next != kNone && (link == nullptr || link->kind == LinkKind::Call || mayBePassedOver)) visit(node.next);
}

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
