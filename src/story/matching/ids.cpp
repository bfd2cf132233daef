#include "story/matching/ids.h"

namespace palaver {
namespace {

// The node that a path is now, or kNone. A key or an id may hold slashes itself.
Index findNode(const Story& story, const std::string_view& path) {
  Index node = kNone;
  for (size_t slash = findAny(path, "/"); node == kNone && slash < path.size(); slash = findAny(path, "/", slash + 1)) {
    const Index conversation = findConversation(story, path.substr(0, slash));
    if (conversation == kNone) continue;
    std::string_view rest = path.substr(slash + 1);
    node = story.findElement(conversation, rest);
    if (node != kNone) break;
    const Index element = story.findElement(conversation, takeUpTo(rest, "/"));
    node = findResponse(story, element, rest);
  }
  return node;
}

// A writer may have stated the rename before or after renaming the conversation too.
Index findRenamed(const Story& story, const std::string_view& key, Index conversation, const std::string_view& rest) {
  if (story.renames.items.empty()) return kNone;
  std::string_view current = story.renamed(join({key, "/", rest}));
  if (current.empty() && conversation != kNone) current = story.renamed(join({story.keyOf(conversation), "/", rest}));
  return findNode(story, current);
}

}  // namespace

Index findConversation(const Story& story, const std::string_view& key) {
  const Index namesake = story.conversations.find(key);
  return namesake != kNone || story.renames.find(key) == kNone ? namesake
                                                               : story.conversations.find(story.renamed(key));
}

Index findElement(const Story& story, const std::string_view& key, Index conversation, const std::string_view& id) {
  const Index element = conversation == kNone ? kNone : story.findElement(conversation, id);
  return element != kNone ? element : findRenamed(story, key, conversation, id);
}

Index findResponse(const Story& story, const std::string_view& key, const std::string_view& elementId, Index element,
                   const std::string_view& id) {
  Index response = findResponse(story, element, id);
  const Index conversation = element == kNone ? kNone : story.nodes[element].conversation;
  for (const std::string_view& name : {elementId, element == kNone ? elementId : story.idOf(element)}) {
    if (response == kNone) response = findRenamed(story, key, conversation, join({name, "/", id}));
  }
  return response;
}

Index findResponse(const Story& story, Index element, const std::string_view& id, Index likeliest) {
  if (element == kNone) return kNone;
  const Range responses = story.nodes[element].responses;
  const Index start = responses.contains(likeliest) ? likeliest - responses.first : 0;
  for (Index step = 0; step < responses.count; ++step) {
    const Index response = responses.first + ((start + step) % responses.count);
    if (sameText(story.idOf(response), id)) return response;
  }
  return kNone;
}

std::string pathText(const Story& story, Index node) {
  const Node& own = story.nodes[node];
  if (own.idIsOwn || own.parent == kNone) return join({story.keyOf(own.conversation), "/", story.idOf(node)});
  return join({pathText(story, own.parent), "/", story.idOf(node)});
}

}  // namespace palaver
