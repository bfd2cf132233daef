#pragma once

#include <span>

#include "runtime/context.h"
#include "runtime/events.h"

namespace palaver {

// Makes every change to the stage, and tells the game of those that show.
class StageManager {
 public:
  StageManager(Context& context, Outbox& outbox) : context_(context), outbox_(outbox) {}

  // `beforeLine` says that a line follows in the same step.
  void direct(const std::span<const Direction>& directions, uint32_t ticket, bool beforeLine);

  // Sets the stage for a line, and gives the line the face that its speaker shows.
  void noteLine(const Character* speaker, LineEvent& line);
  // Carries directions out with no sound, fade or wait, for a player who has left.
  void skip(const std::span<const Direction>& directions);
  void endScene();
  // The state has been replaced or rolled back.
  void refresh();

 private:
  // Tells the game if the stage no longer looks as it did.
  void announceIfChanged(const StageView& before);
  void announce(StageEvent& event);

  Context& context_;
  Outbox& outbox_;
  // Whether the game was last told of anything but a bare stage.
  bool showing_ = false;
};

}  // namespace palaver
