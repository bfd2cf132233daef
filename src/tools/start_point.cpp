#include "tools/start_point.h"

#include "runtime/saving/position_finder.h"
#include "runtime/saving/saved_position.h"

namespace palaver {

StartPoint::StartPoint(const Story& story, const std::string& key, const std::string& element)
    : key_(key), element_(element) {
  const Index conversation = story.conversations.find(key);
  const Index node = conversation == kNone || element.empty() ? kNone : story.findElement(conversation, element);
  if (node == kNone) return;
  const Outline outline(story);
  conversation_ = describeConversation(outline, conversation);
  description_ = describeStart(outline, State(story, {}), node);
}

std::pair<std::string, std::string> StartPoint::findIn(const Story& story) const {
  if (description_.empty()) return {key_, element_};
  StoryIndex index;
  Finder finder(story, index);
  finder.addConversation(key_, conversation_);
  finder.match({{key_, element_}, 2, description_});
  State state(story, {});
  Bookmark start;
  findPosition(finder.outline(), finder.items, state, start, false);
  Index node = start.cursor.node;
  // Only a node with an id can be started at. A script's nodes lead forward.
  while (node != kNone && !story.nodes[node].idIsOwn)
    node = story.nodes[node].next > node ? story.nodes[node].next : kNone;
  if (node == kNone) return {std::string(finder.currentKey(key_)), ""};
  return {std::string(story.keyOf(story.nodes[node].conversation)), std::string(story.idOf(node))};
}

}  // namespace palaver
