#include "runtime/ambient/world.h"

#include <cmath>

namespace palaver {
namespace {

Status checkPosition(Point position) {
  if (std::isfinite(position.x) && std::isfinite(position.y)) return {};
  return {"wrong-argument",
          "A position needs two finite numbers, not {}, {}.",
          {formatNumber(position.x), formatNumber(position.y)}};
}

void bindNpc(World::Npc& npc, const Story& story) {
  npc.profile = story.npcs.find(npc.profileId());
  npc.idleAt = npc.talkAt = 0;
  const NpcProfile unlisted;
  const NpcProfile& profile = npc.profile == kNone ? unlisted : story.npcs[npc.profile];
  std::string_view key = npc.options.conversation;
  if (key.empty()) key = story.view(profile.conversation);
  if (key.empty()) key = npc.profileId();
  npc.conversation = story.conversations.find(key);
  npc.range = npc.options.range.value_or(profile.range == kNoRange ? World::kDefaultRange : profile.range);
}

}  // namespace

void World::bind(const Story& story) {
  for (Npc& npc : npcs_) {
    if (npc.present) bindNpc(npc, story);
  }
}

Status World::add(const NpcOptions& options, const Story& story, Index& slot) {
  if (Status status = checkPosition(options.position); !status.ok()) return status;
  if (options.range && !(*options.range >= 0)) return {"wrong-argument", "An NPC's range must be 0 or more."};
  // The id goes into saves, which must be UTF-8 to be read again.
  if (findInvalidUtf8(options.id) != std::string_view::npos) return {"wrong-argument", "Text must be UTF-8."};
  if (findName(slotsById_, options.id) != kNone) {
    return {"duplicate-npc", "There is already an NPC {q}. Remove it first, or pick another id.", {options.id}};
  }
  // Before the first load there is nothing to check the key against.
  if (!options.conversation.empty() && !story.isEmpty()) {
    if (Status status = checkConversation(story, options.conversation); !status.ok()) return status;
  }
  if (!options.profile.empty() && !story.isEmpty() && story.npcs.find(options.profile) == kNone) {
    return {"unknown-npc",
            R"({q} is not among the story's "npcs".{?})",
            {options.profile, nearestName(story.npcs.names, options.profile)}};
  }
  if (freeSlots_.empty()) {
    freeSlots_.push_back(static_cast<Index>(npcs_.size()));
    npcs_.emplace_back();
  }
  slot = freeSlots_.back();
  freeSlots_.pop_back();
  Npc& npc = npcs_[slot];
  npc.options = options;
  npc.present = true;
  npc.hasGreeted = false;
  addName(slotsById_, npc.options.id, slot);
  bindNpc(npc, story);
  return {};
}

Status World::check(Index slot) const {
  if (slot < npcs_.size() && npcs_[slot].present) return {};
  return {"unknown-npc", "This NPC has been removed."};
}

Status World::remove(Index slot) {
  if (Status status = check(slot); !status.ok()) return status;
  slotsById_.erase(npcs_[slot].options.id);
  npcs_[slot].present = false;
  npcs_[slot].profile = kNone;
  freeSlots_.push_back(slot);
  return {};
}

Status World::move(Index slot, Point position) {
  if (Status status = check(slot); !status.ok()) return status;
  Status status = checkPosition(position);
  if (status.ok()) npcs_[slot].options.position = position;
  return status;
}

Status World::movePlayer(Point position) {
  Status status = checkPosition(position);
  if (!status.ok()) return status;
  player_ = position;
  hasPlayer_ = true;
  return status;
}

TalkResult World::approach(Index slot) const {
  const Npc& npc = npcs_[slot];
  if (!npc.present || npc.conversation == kNone) return TalkResult::NothingToSay;
  return squaredDistanceToPlayer(npc) <= npc.range * npc.range ? TalkResult::Started : TalkResult::TooFar;
}

Index World::nearest() const {
  Index nearest = kNone;
  for (Index slot = 0; slot < npcs_.size(); ++slot) {
    if (approach(slot) != TalkResult::Started) continue;
    if (nearest == kNone || squaredDistanceToPlayer(npcs_[slot]) < squaredDistanceToPlayer(npcs_[nearest])) {
      nearest = slot;
    }
  }
  return nearest;
}

}  // namespace palaver
