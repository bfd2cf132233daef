#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

struct Point {
  double x = 0;
  double y = 0;
};

// What the game says of an NPC. Whatever it leaves out comes from the story.
struct NpcOptions {
  std::string id;
  std::string conversation;
  Point position;
  std::optional<double> range;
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
  };

  // Looks up each NPC's conversation and range in a new story.
  void bind(const Story& story);

  Status add(NpcOptions options, const Story& story, Index& slot);
  Status remove(Index slot);
  Status move(Index slot, Point position);
  Status movePlayer(Point position);

  // Refuses a slot that holds no NPC.
  Status check(Index slot) const;
  const Npc& operator[](Index slot) const { return npcs_[slot]; }
  // What a click on the NPC leads to while no conversation is open.
  [[nodiscard]] TalkResult approach(Index slot) const;
  // The closest NPC that the player can talk to, or kNone.
  [[nodiscard]] Index nearest() const;

 private:
  [[nodiscard]] double squaredDistanceToPlayer(const Npc& npc) const;

  // A deque never moves its items, whose ids slotsById_ points to.
  std::deque<Npc> npcs_;
  std::vector<Index> freeSlots_;
  NameIndex slotsById_;
  Point player_;
};

}  // namespace palaver
