#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/index.h"
#include "base/source.h"
#include "base/text.h"

namespace palaver {

// An element or a response. Both are a step with an id, some text and a way on, so one type serves for both.
struct Node {
  std::string_view id;
  // A node with nothing to show has no data here, which differs from an empty line.
  std::string_view text;
  Index speaker = kNone;
  // kNone ends the conversation.
  Index next = kNone;
  Range responses;
  // For a response, its element.
  Index parent = kNone;
  Index conversation = kNone;
  Place place = 0;

  [[nodiscard]] bool hasText() const { return text.data() != nullptr; }
};

struct Conversation {
  std::string_view key;
  Index start = kNone;
  NameIndex elements;
  Place place = 0;
};

struct Character {
  std::string_view id;
};

// What a story says of an NPC. The game says where it stands.
struct NpcProfile {
  std::string_view id;
  std::string_view conversation;
  std::optional<double> range;
  Place place = 0;
};

// Things in the order of their declaration, also found by name.
template <typename Item>
struct Named {
  std::vector<Item> items;
  NameIndex names;

  [[nodiscard]] Index find(std::string_view name) const { return names.find(name); }
  const Item& operator[](Index index) const { return items[index]; }
  Item& operator[](Index index) { return items[index]; }

  // The index of the item with this name, which is made if there is none. An item's first member is its name.
  Index intern(std::string_view name) {
    const Index known = names.add(name, nextIndex(items));
    if (known != kNone) return known;
    items.push_back({name});
    return nextIndex(items) - 1;
  }
};

// What every reader produces. It does not change once loaded, and its text points into its own files and store.
struct Story {
  std::vector<SourceFile> files;
  TextStore store;

  std::vector<Node> nodes;
  Named<Conversation> conversations;
  Named<Character> characters;
  Named<NpcProfile> npcs;
};

// Refuses a key that is not a conversation's, naming the nearest that is.
Status checkConversation(const Story& story, std::string_view key);

// An error at a place in a loaded story.
Diagnostic errorAt(const Story& story, std::string_view code, Place place, Message message);

}  // namespace palaver
