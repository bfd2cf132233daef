#include "tools/playtest/starts.h"

#include "tools/reach.h"

namespace palaver {
namespace {

// By conversation: whether others call it, and none jumps to it.
std::vector<uint8_t> findHelpers(const Story& story) {
  std::vector<uint8_t> isCalled(story.conversations.items.size());
  std::vector<uint8_t> isJumpedTo(isCalled.size());
  for (Index node = 0; node < story.nodes.size(); ++node) {
    const Link* link = linkOf(story, node);
    if (link == nullptr || link->target == kNone) continue;
    const Index target = story.nodes[link->target].conversation;
    if (target == story.nodes[node].conversation || link->target != story.conversations[target].start) continue;
    (link->kind == LinkKind::Call ? isCalled : isJumpedTo)[target] = 1;
  }
  for (Index index = 0; index < isCalled.size(); ++index) isCalled[index] &= isJumpedTo[index] ^ 1U;
  return isCalled;
}

}  // namespace

std::vector<Index> findStarts(const Story& story, const HostValues& host) {
  // The conversation of a bark or a talk begins only through its routine, which has a say in when.
  std::vector<uint8_t> isAmbient(story.conversations.items.size());
  for (const Routine& routine : story.routines) {
    const Link* link = linkOf(story, routine.start);
    if (link != nullptr && link->target != kNone) isAmbient[story.nodes[link->target].conversation] = 1;
  }
  std::vector<uint8_t> isNamed(isAmbient.size());
  for (const Index conversation : host.starts) isNamed[conversation] = 1;
  for (const NpcProfile& npc : story.npcs.items) {
    const Index own = story.conversations.find(story.view(npc.conversation.empty() ? npc.id : npc.conversation));
    if (own != kNone) isNamed[own] = 1;
  }

  const std::vector<uint8_t> isHelper = findHelpers(story);
  std::vector<Index> starts;
  std::vector<uint8_t> isLedTo(story.nodes.size());
  const auto add = [&](Index conversation) {
    starts.push_back(conversation);
    spread(story, {story.conversations[conversation].start}, isLedTo, [](Index /*node*/) { return true; });
  };
  const auto mayBeStarted = [&](Index index) { return host.starts.empty() && isAmbient[index] == 0; };
  for (Index index = 0; index < isNamed.size(); ++index) {
    if (isNamed[index] != 0 || story.conversations[index].isRoutine() || (mayBeStarted(index) && isHelper[index] == 0))
      add(index);
  }
  // Of conversations that only call each other, one has to be the first.
  for (Index index = 0; index < isNamed.size(); ++index) {
    if (mayBeStarted(index) && isLedTo[story.conversations[index].start] == 0) add(index);
  }
  std::ranges::sort(starts);
  return starts;
}

}  // namespace palaver
