#pragma once

#include <array>

#include "story/story.h"

namespace palaver {

// The ids of a conversation, an element in it, and a response of that. It is how a save names things.
struct Path {
  std::array<std::string_view, 3> ids;
  uint8_t size = 0;
  // What its save said of a node that is not loaded. See Excerpt.
  std::string_view description;
};

// Nodes and conversations have their marks in one list, the nodes first.
inline Index markOfConversation(const Story& story, Index conversation) {
  return nextIndex(story.nodes) + conversation;
}

Path pathOf(const Story& story, Index mark);
// The index of the mark at a path, or kNone if the story has nothing there.
Index findMark(const Story& story, const Path& path);
// Where a NextStart effect points.
Path targetOf(const Story& story, const Effect& effect);

}  // namespace palaver
