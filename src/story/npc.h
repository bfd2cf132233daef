#pragma once

#include <optional>
#include <string_view>

#include "base/index.h"
#include "base/source.h"

namespace palaver {

inline constexpr const char* kApproachCue = "approach";
inline constexpr const char* kIdleCue = "idle";

// A part in a talk between NPCs.
struct Part {
  // The speaker of its lines.
  std::string_view speaker;
  // In Story::npcs: who can take it.
  Index profile = kNone;
};

// Something that NPCs say without pausing the game: a bark, or a talk between several.
struct Routine {
  // A bark's cue, or a talk's conversation. With the first NPC's id, it names the cooldown in a save.
  std::string_view name;
  Index start = kNone;
  // The others who take part. A bark has none.
  std::vector<Part> partners;
  // How near the player comes for an approach, or how near the partners stand.
  std::optional<double> range;
  // In milliseconds.
  double cooldown = 0;
  int32_t priority = 0;
};

// What a story says of an NPC, or of all NPCs of a kind. The game says where each stands.
struct NpcProfile {
  std::string_view id;
  std::string_view conversation;
  std::optional<double> range;
  Place place = 0;
  // In Story::routines.
  Index approach = kNone;
  Index idle = kNone;
  std::vector<Index> onEvents;
  // Those in which it has the first part.
  std::vector<Index> talks;
  bool declared = false;
};

struct AmbientSettings {
  // NPCs further than this from the player keep quiet.
  double hearing = 400;
  uint32_t maxBubbles = 3;
};

}  // namespace palaver
