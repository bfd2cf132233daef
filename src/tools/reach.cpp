#include "tools/reach.h"

#include "runtime/state/path.h"

namespace palaver {

std::vector<uint8_t> connectedNodes(const Story& story) {
  std::vector<Index> starts;
  starts.reserve(story.conversations.items.size());
  for (const Conversation& conversation : story.conversations.items) starts.push_back(conversation.start);
  for (const Effect& effect : story.effects) {
    if (effect.kind != EffectKind::NextStart || effect.parts.count < 2) continue;

    if (const Index node = findMark(story, targetOf(story, effect)); node != kNone) starts.push_back(node);
  }
  std::vector<uint8_t> connected(story.nodes.size());
  spread(story, std::move(starts), connected, [](Index /*node*/) { return true; });
  return connected;
}

}  // namespace palaver
