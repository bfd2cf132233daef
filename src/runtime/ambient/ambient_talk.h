#pragma once

#include "runtime/ambient/world.h"
#include "runtime/stepping/driver.h"

namespace palaver {

// One bark or one talk between NPCs as it plays out: it shows the driver's lines as bubbles, each for its reading time.
class AmbientTalk {
 public:
  // The cast are slots in the world: the lead, and then one for each of the routine's partners.
  AmbientTalk(const Routine& routine, std::vector<Index> cast, Context& context, const World& world, Outbox& outbox);

  // In place of the first goOn(), for one that a save or a reload broke off.
  bool resume(const Bookmark& bookmark);
  void mark(Progress& progress) const;

  // Whether its bubble has been read, its delay is over or the game has finished its action.
  [[nodiscard]] bool isDue() const;
  [[nodiscard]] bool isAtLine() const { return halt_ == Halt::Line; }
  // Takes its bubble away and runs on to the next halt. Returns false if that is the end, or a fault.
  bool goOn();
  // Shows the line that goOn() came to, if any. Returns false after a fault.
  bool show();
  // Shows the bubble again after a change of language, for the time that it has left. Returns false after a fault.
  bool showAgain();
  void hide();
  void abandon() { driver_.abandon(); }

  // Keeps the game's answer to an action for goOn(), and returns whether the ticket is the one that it waits for.
  bool noteAnswer(uint32_t ticket, const Value& result, const std::optional<std::string_view>& failure);
  // Whether it has done anything, if only fired an action or failed.
  [[nodiscard]] bool hasPlayed() const { return driver_.hasPlayed() || halt_ == Halt::Fault; }

  const Routine& routine;
  const std::vector<Index> cast;

 private:
  struct Answer {
    Value result;
    std::optional<std::string> failure;
  };

  bool run() { return stopAt(driver_.run()); }
  bool stopAt(Halt halt);
  void showBubble();
  [[nodiscard]] Index npcOf(const Character* speaker) const;

  Context& context_;
  const World& world_;
  Outbox& outbox_;
  Driver driver_;
  // Before the first run, it is as after a delay.
  Halt halt_ = Halt::Delay;
  // When the bubble has been read or the delay is over, by Cooldowns::now.
  double until_ = 0;
  std::optional<Answer> answer_;
  Index speaking_ = kNone;
};

}  // namespace palaver
