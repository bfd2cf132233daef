#pragma once

#include <array>

#include "story/story.h"

namespace palaver {

// The ids of a conversation, an element in it, and a response of that. It is how a save names things.
struct Path {
  std::array<std::string_view, 3> ids;
  uint8_t size = 0;
  // Of a script's line that is not loaded, kept from its save. See Outline.
  std::string_view description;
};

// Nodes and conversations have their marks in one list, the nodes first.
inline Index markOfConversation(const Story& story, Index conversation) {
  return nextIndex(story.nodes) + conversation;
}

Path pathOf(const Story& story, Index mark);
// The index of the mark at a path, or kNone if the story has nothing there.
Index findMark(const Story& story, const Path& path);
// The element may be kNone. The search begins at `likeliest`, if that is one of its responses.
Index findResponse(const Story& story, Index element, const std::string_view& id, Index likeliest = kNone);
// Where a NextStart effect points.
Path targetOf(const Story& story, const Effect& effect);

}  // namespace palaver
