#include "tools/playtest/guided/entries.h"

#include "story/flow.h"

namespace palaver {
namespace {

constexpr size_t kFewestDoors = 12;
constexpr size_t kMostStepsToDoor = 4;

bool leadsElsewhere(const Story& story, Index response) {
  Index node = response;
  for (size_t steps = 0; steps < kMostStepsToDoor && node != kNone; ++steps, node = story.nodes[node].next) {
    if (const Link* link = linkOf(story, node))
      return link->target != kNone && story.nodes[link->target].conversation != story.nodes[response].conversation;
  }
  return false;
}

}  // namespace

Entries::Entries(const Story& story) : isDoor_(story.nodes.size()), into_(story.conversations.items.size()) {
  for (Index conversation = 0; conversation < into_.size(); ++conversation) entries_.push_back({conversation});
  for (const Node& menu : story.nodes) {
    if (menu.responses.count < kFewestDoors) continue;
    std::vector<Index> doors;
    for (Index response = menu.responses.first; response < menu.responses.end(); ++response) {
      if (leadsElsewhere(story, response)) doors.push_back(response);
    }
    for (const Index door : doors) isDoor_[door] = doors.size() >= kFewestDoors ? 1 : 0;
  }
}

void Entries::noteDoor(Index entry, Index door) {
  const auto [known, isNew] = doors_.try_emplace(door, Door{size(), state_});
  if (!isNew && std::exchange(known->second.state, state_) == state_) return;
  if (isNew) entries_.emplace_back();

  if (isNew || entries_[entry].doors.size() < entries_[known->second.entry].doors.size()) {
    entries_[known->second.entry] = entries_[entry];
    entries_[known->second.entry].doors.push_back(door);
  }
  if (isNew) found.push_back(known->second.entry);
}

}  // namespace palaver
