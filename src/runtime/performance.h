#pragma once

#include "runtime/presenter.h"
#include "runtime/world.h"

namespace palaver {

// One bark or one talk between NPCs as it plays out, a bubble at a time. It waits for neither the player nor the game.
class Performance {
 public:
  // The cast are slots in the world: the lead, and then one for each of the routine's partners.
  Performance(const Routine& routine, std::vector<Index> cast) : routine(routine), cast(std::move(cast)) {
    runner_.begin(routine.start);
  }

  // Runs on to the next line or wait. Returns false if there is none, or a fault has ended it.
  bool prepare(Context& context, Outbox& outbox);
  // Shows the line that prepare() found.
  bool show(Context& context, const World& world, Outbox& outbox) { return present(context, world, outbox, false); }
  // Shows the bubble again after a change of language, for the time that it has left.
  void retell(Context& context, const World& world, Outbox& outbox);
  void hide(const World& world, Outbox& outbox);
  void abandon(Context& context) { runner_.abandon(context); }

  const Routine& routine;
  const std::vector<Index> cast;
  // When the bubble has been read, by Cooldowns::now.
  double until = 0;

 private:
  bool present(Context& context, const World& world, Outbox& outbox, bool again);
  [[nodiscard]] Index npcOf(const Character* speaker, Context& context) const;
  bool settleFault(Context& context, Outbox& outbox);

  Runner runner_;
  Random randomAtText_;
  bool atLine_ = false;
  Index speaking_ = kNone;
};

}  // namespace palaver
