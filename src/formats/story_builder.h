#pragma once

#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// What the readers share: it makes nodes, and ties up the names by which they point to each other.
class StoryBuilder {
 public:
  StoryBuilder(Story& story, Diagnostics& diagnostics) : story(story), diagnostics(diagnostics) {}

  // The nodes added from here on belong to this conversation.
  void beginConversation(std::string_view key, Place place);
  Conversation& conversation() { return story.conversations[conversation_]; }
  // Ties up the references to the conversation's elements.
  void endConversation();

  void reserveNodes(size_t count);
  // Adds nodes side by side. References to earlier nodes do not survive this.
  Range addNodes(Index count);
  Node& node(Index index) { return story.nodes[index]; }
  // Gives a node the id by which its conversation finds it.
  void nameElement(Index node, std::string_view id, Place place);

  enum class Slot : uint8_t { Start, Next };
  // Points a slot of `node` at an element of this conversation, which may be yet to come.
  void refer(Index node, Slot slot, std::string_view id, Place place) {
    references_.push_back({node, slot, id, place});
  }

  // Checks what only the whole story shows.
  void finish();

  Story& story;
  Diagnostics& diagnostics;

 private:
  struct Reference {
    Index node;
    Slot slot;
    std::string_view id;
    Place place;
  };

  Index& slotOf(const Reference& reference);

  Index conversation_ = kNone;
  std::vector<Reference> references_;
};

}  // namespace palaver
