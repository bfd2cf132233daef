#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

struct Point {
  double x = 0;
  double y = 0;
};

inline double squaredDistance(Point a, Point b) { return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y)); }

class AmbientTalk;

// What the game says of an NPC. Whatever it leaves out comes from the story.
struct NpcOptions {
  std::string id;
  std::string conversation;
  Point position;
  std::optional<double> range;
  // The entry of the story's `npcs` that it follows, if not its own id's. Any number of NPCs may share one.
  std::string profile;
};

enum class TalkResult : uint8_t { Started, TooFar, Busy, NothingToSay };

// Where the player and the NPCs stand, and who is near enough to talk. NPCs are known by slots, which are reused.
class World {
 public:
  static constexpr double kDefaultRange = 96;

  struct Npc {
    NpcOptions options;
    bool present = false;
    double range = kDefaultRange;
    Index conversation = kNone;
    Index profile = kNone;
    // The rest is Ambient's. The times are those at which it is next asked, where zero is not yet set.
    const AmbientTalk* talk = nullptr;
    double idleAt = 0;
    double talkAt = 0;
    bool hasGreeted = false;

    [[nodiscard]] std::string_view profileId() const { return options.profile.empty() ? options.id : options.profile; }
  };

  // Looks each NPC up in a new story, or starts it afresh in a new state.
  void bind(const Story& story);

  Status add(const NpcOptions& options, const Story& story, Index& slot);
  Status remove(Index slot);
  Status move(Index slot, Point position);
  Status movePlayer(Point position);

  // The slot of the NPC with an id, or kNone.
  [[nodiscard]] Index find(const std::string_view& id) const { return findName(slotsById_, id); }
  // Refuses a slot that holds no NPC.
  Status check(Index slot) const;
  [[nodiscard]] Index size() const { return nextIndex(npcs_); }
  const Npc& operator[](Index slot) const { return npcs_[slot]; }
  Npc& operator[](Index slot) { return npcs_[slot]; }
  [[nodiscard]] bool hasPlayer() const { return hasPlayer_; }
  [[nodiscard]] double squaredDistanceToPlayer(const Npc& npc) const {
    return squaredDistance(npc.options.position, player_);
  }
  // What a click on the NPC leads to while no conversation is open.
  [[nodiscard]] TalkResult approach(Index slot) const;
  // The closest NPC that the player can talk to, or kNone.
  [[nodiscard]] Index nearest() const;

 private:
  std::vector<Npc> npcs_;

  std::vector<Index> freeSlots_;
  NameMap slotsById_;
  Point player_;
  bool hasPlayer_ = false;
};

}  // namespace palaver
