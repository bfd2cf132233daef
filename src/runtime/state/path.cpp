#include "runtime/state/path.h"

#include "story/matching/ids.h"

namespace palaver {

Path pathOf(const Story& story, Index mark) {
  if (mark >= story.nodes.size()) return {{story.keyOf(mark - nextIndex(story.nodes))}, 1};
  const Node& node = story.nodes[mark];
  const std::string_view key = story.keyOf(node.conversation);
  if (node.idIsOwn || node.parent == kNone) return {{key, story.idOf(mark)}, 2};
  return {{key, story.idOf(node.parent), story.idOf(mark)}, 3};
}

Index findMark(const Story& story, const Path& path) {
  const Index conversation = story.conversations.find(path.ids[0]);
  if (conversation == kNone) return kNone;
  if (path.size == 1) return markOfConversation(story, conversation);
  const Index element = story.findElement(conversation, path.ids[1]);
  return path.size == 2 ? element : findResponse(story, element, path.ids[2]);
}

Path targetOf(const Story& story, const Effect& effect) {
  const auto ids = effect.parts.of(story.strings);
  return {{story.view(ids.front()), story.view(ids.back())}, static_cast<uint8_t>(ids.size())};
}

}  // namespace palaver
