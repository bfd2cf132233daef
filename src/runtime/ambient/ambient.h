#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/ambient/ambient_talk.h"

namespace palaver {

// Decides which NPCs bark and talk to each other, from where they stand and how time passes. A tick takes time in
// step with the number of NPCs.
class Ambient {
 public:
  Ambient(Context& context, World& world, Outbox& outbox) : context_(context), world_(world), outbox_(outbox) {}

  void tick(double milliseconds);
  // Something has happened in the game. With kNone, it is for every NPC within hearing.
  void cue(const std::string_view& name, Index npc);
  // Keeps a cue for the next tick.
  void cueLater(const std::string_view& name, Index npc);
  // Ends whatever the NPC has a part in.
  void silence(Index npc);
  // Ends every talk, before the story or its state is replaced. Those with these bookmarks go on in the new one, each
  // as soon as its NPCs are together.
  void silenceAll(std::vector<Bookmark> suspended = {});
  void mark(Progress& progress) const;
  // After a change of language.
  void showAgain();
  // For a story that has just been loaded.
  void bind(const Story& story);

  // The game has finished an action, or failed at it. While time stands still, its talk goes on only at the next tick.
  void answer(uint32_t ticket, const Value& result, const std::optional<std::string_view>& failure, bool isFrozen);
  // Before an NPC is removed.
  void forget(Index npc);

  // What the game sets takes the place of what the story says.
  std::optional<double> hearing;
  std::optional<uint32_t> maxBubbles;

 private:
  struct Request {
    Index npc;
    Index routine;
    int32_t priority;
    double squaredDistance;
  };
  // Of one entry of Story::npcs, in Story::routines.
  struct Routines {
    Index approach = kNone;
    Index idle = kNone;
    std::vector<Index> barks;
    // Those in which it has the first part.
    std::vector<Index> talks;
  };

  struct LateCue {
    Index npc;
    std::string name;
  };

  void carryOn();
  // Returns whether the talk goes on.
  bool step(AmbientTalk& talk);
  void gatherRequests();
  void resumeTalks();
  void requestIdle(Index slot, Index routine, double squaredDistance);
  void requestCue(const std::string_view& name, Index slot);
  void request(Index npc, Index routine, double squaredDistance);
  void grantRequests();
  void lookForTalks();
  // Counts the NPCs that it looks at into `work`. Empty if a part cannot be filled.
  std::vector<Index> castFor(const Routine& routine, Index lead, size_t& work) const;
  [[nodiscard]] size_t capacity() const { return maxBubbles.value_or(context_.story->settings.ambient.maxBubbles); }
  [[nodiscard]] const AmbientTalk* lowest() const;
  void updatePriorityToBeat();
  // With a bookmark, it goes on from there.
  void begin(const Routine& routine, std::vector<Index> cast, const Bookmark* bookmark = nullptr);
  void end(const AmbientTalk& talk);
  [[nodiscard]] bool isScattered(const AmbientTalk& talk) const;
  [[nodiscard]] bool isCooling(Index npc, const Routine& routine) const;
  [[nodiscard]] double squaredHearing() const;
  [[nodiscard]] double rangeOf(const Routine& routine, Index lead) const;
  [[nodiscard]] std::string_view nameOf(const Routine& routine) const { return context_.story->view(routine.name); }
  [[nodiscard]] double now() const { return context_.state.cooldowns.now; }

  Context& context_;
  World& world_;
  Outbox& outbox_;
  std::vector<Routines> routines_;
  std::vector<std::unique_ptr<AmbientTalk>> talks_;
  std::vector<Bookmark> suspended_;
  std::vector<Request> requests_;
  std::vector<LateCue> lateCues_;
  // Of this tick: the NPCs within hearing that may lead a talk, and those that could join one, by profile.
  std::vector<Index> leads_;
  std::vector<std::vector<Index>> freeByProfile_;
  size_t nextLead_ = 0;
  // With as many bubbles as are allowed, the priority that a newcomer has to beat.
  int32_t priorityToBeat_ = INT32_MIN;
};

}  // namespace palaver
