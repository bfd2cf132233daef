#pragma once

#include "story/story.h"

// A node's ways out. The runner takes one of them, and whatever looks ahead goes through them all.

namespace palaver {

inline bool isConditional(const Story& story, Index node) {
  return story.logicOf(node).once || !story.logicOf(node).condition.empty();
}

// Where play goes when a node is not available.
inline Index wayPast(const Story& story, Index node) {
  const Logic& logic = story.logicOf(node);
  return logic.hasOtherwise ? logic.otherwise : story.nodes[node].next;
}

// On leaving a node, its link comes first. Null if it has none.
inline const Link* linkOf(const Story& story, Index node) {
  const Index link = story.logicOf(node).link;
  return link == kNone ? nullptr : &story.links[link];
}

// With no link, or once a call has returned, its group comes next, and then Node::next. Null if it has none.
inline const Group* groupOf(const Story& story, Index node) {
  const Index group = story.logicOf(node).group;
  return group == kNone ? nullptr : &story.groups[group];
}

// Visits each node that may follow this one once it has been entered. One may be visited twice.
template <typename Visit>
void forEachWayOn(const Story& story, Index index, const Visit& visit) {
  const auto visitAll = [&](const Range& nodes) {
    for (Index node = nodes.first; node != kNone && node != nodes.end(); ++node) visit(node);
  };
  const Node& node = story.nodes[index];
  visitAll(node.responses);
  const Link* link = linkOf(story, index);
  if (link != nullptr) visitAll({link->target, 1});
  if (link == nullptr || link->kind == LinkKind::Call) {
    if (const Group* group = groupOf(story, index)) visitAll(group->candidates);
    visitAll({node.next, 1});
  }
}

// The same, whether or not it is available.
template <typename Visit>
void forEachSuccessor(const Story& story, Index index, const Visit& visit) {
  forEachWayOn(story, index, visit);
  // A response that is not available is left off its menu, and leads nowhere.
  const bool hasWayPast =
      story.logicOf(index).hasOtherwise || (isConditional(story, index) && story.nodes[index].parent == kNone);
  if (hasWayPast && wayPast(story, index) != kNone) visit(wayPast(story, index));
}

}  // namespace palaver
