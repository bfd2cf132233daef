#include "formats/story_builder.h"

#include <algorithm>

namespace palaver {

void StoryBuilder::beginConversation(std::string_view key, Place place) {
  conversation_ = nextIndex(story.conversations.items);
  const Index twin = story.conversations.names.add(key, conversation_);
  story.conversations.items.push_back({.key = key, .place = place});
  if (twin == kNone) return;
  const std::string_view file = fileAt(story.files, story.conversations[twin].place).name();
  diagnostics.error("duplicate-conversation", place,
                    {"There is already a conversation ", quote(key), " in ", file, ". Rename one of them."});
}

Index& StoryBuilder::slotOf(const Reference& reference) {
  return reference.slot == Slot::Start ? conversation().start : node(reference.node).next;
}

void StoryBuilder::endConversation() {
  const NameIndex& elements = conversation().elements;
  for (const Reference& reference : references_) {
    const Index target = slotOf(reference) = elements.find(reference.id);
    if (target != kNone) continue;
    const bool isStart = reference.slot == Slot::Start;
    diagnostics.error(isStart ? "missing-start" : "unknown-followup", reference.place,
                      {"The conversation ", quote(conversation().key), " has no element ", quote(reference.id),
                       isStart ? " to start at." : " to go on to.", diagnostics.suggest(elements, reference.id)});
  }
  references_.clear();
}

void StoryBuilder::reserveNodes(size_t count) {
  const size_t needed = story.nodes.size() + count;
  // Growing by at least half keeps a story of many small files linear.
  if (needed > story.nodes.capacity()) story.nodes.reserve(std::max(needed, story.nodes.capacity() * 3 / 2));
}

Range StoryBuilder::addNodes(Index count) {
  const Range added{nextIndex(story.nodes), count};
  for (Index i = 0; i < count; ++i) story.nodes.push_back({.conversation = conversation_});
  return added;
}

void StoryBuilder::nameElement(Index index, std::string_view id, Place place) {
  node(index).id = id;
  node(index).place = place;
  conversation().elements.add(id, index);
}

void StoryBuilder::finish() {
  for (const NpcProfile& npc : story.npcs.items) {
    if (npc.conversation.empty() || story.conversations.find(npc.conversation) != kNone) continue;
    diagnostics.error("unknown-conversation", npc.place,
                      {"There is no conversation ", quote(npc.conversation), ".",
                       diagnostics.suggest(story.conversations.names, npc.conversation)});
  }
}

}  // namespace palaver
