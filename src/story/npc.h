#pragma once

#include <string_view>

#include "base/index.h"
#include "base/source.h"

namespace palaver {

inline constexpr const char* kApproachCue = "approach";
inline constexpr const char* kIdleCue = "idle";
// A talk between NPCs opens in a conversation whose key is this and the key of the one that it plays.
inline constexpr std::string_view kTalkPrefix = "talk about ";

// As a range: the story gives none.
inline constexpr double kNoRange = -1;

// A part in a talk between NPCs.
struct Part {
  // The speaker of its lines.
  StringRef speaker;
  // In Story::npcs: who can take it.
  Index profile = kNone;
};

// Something that NPCs say without pausing the game: a bark, or a talk between several.
struct Routine {
  // A bark's cue, or a talk's conversation. With the first NPC's id, it names the cooldown in a save.
  StringRef name;
  Index start = kNone;
  // In Story::npcs: who barks, or has the first part.
  Index lead = kNone;
  // In Story::parts: the others who take part. A bark has none.
  Range partners;
  // How near the player comes for an approach, or how near the partners stand.
  double range = kNoRange;
  // In milliseconds.
  double cooldown = 0;
  int32_t priority = 0;
};

// What a story says of an NPC, or of all NPCs of a kind. The game says where each stands.
struct NpcProfile {
  StringRef id;
  StringRef conversation;
  double range = kNoRange;
  Place place = 0;

  bool declared = false;
};

struct AmbientSettings {
  // NPCs further than this from the player keep quiet.
  double hearing = 400;
  uint32_t maxBubbles = 3;
};

}  // namespace palaver
