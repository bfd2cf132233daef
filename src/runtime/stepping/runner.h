#pragma once

#include "runtime/presenting/presenter.h"

namespace palaver {

struct Cursor {
  Index node = kNone;
  Phase phase = Phase::Test;
  // How many of the phase's effects have been run.
  Index effectsDone = 0;
  // The nodes whose calls have yet to return.
  std::vector<Index> callers;
  // As it was just before the line was shown. Showing it again from here rolls the same dice.
  Random randomAtLine;
  // How many of the line's inline actions have fired.
  uint32_t actionsFired = 0;
  // Where play goes on after this line, if an edit has moved it away from what was to follow it. Its own node
  // stands for nothing having been to follow.
  Index goesOnAt = kNone;
  // If not empty, play that comes to the first of these goes straight into the last, inside the calls of any between.
  // So a restore can go back for what an edit has put above a block or a call, and then return to the line inside it.
  std::vector<Index> shortcut;
};

// What a talk remembers of its effects, so that an edit which moves them repeats none.
struct EffectLog {
  // The last few that have run, oldest first.
  std::vector<Index> passed;
  // Those that have run, and that an edit has put ahead. Each is passed over once.
  std::vector<Index> skips;
  // Those that were still to come, and that an edit has put behind. They run before anything else.
  std::vector<Index> owed;
};

inline constexpr size_t kEffectsRemembered = 12;

// The effects that a cursor is going through.
Range effectsAt(const Story& story, Index node, Phase phase);

// Walks a story until there is something to show or for the game to do. The driver does the rest.
class Runner {
 public:
  enum class Stop : uint8_t { Line, Effect, Loop, End, Fault };

  void begin(Index node);
  // At a line, running again offers the same line.
  Stop run(Context& context);

  // After Stop::Line.

  void dismiss() { moveTo(cursor.node, Phase::Dismiss); }
  void choose(Index response, State& state);
  // After Stop::Effect.
  [[nodiscard]] Index effect() const { return effect_; }
  // Notes that play has come to an effect, and returns whether that is to run.
  bool comeTo(Index effect, Context& context);

  // Leaves every conversation that it is in, which counts their visits.
  void abandon(Context& context);

  // Lists the line's responses. Returns whether there is anything to show.
  bool offer(Context& context);

  Cursor cursor;
  EffectLog log;
  // Whether the player has left. If so, it stops at a loop. A node that cannot be left brings the player back.
  bool isLeaving = false;
  // The responses that are listed, after Stop::Line.
  std::vector<Offer> offers;

 private:
  void moveTo(Index node, Phase phase);
  // Goes to a node, or returns from a call if that is kNone.
  void goOn(Index node, Context& context);
  void enter(Index node, State& state);
  void test(Context& context);
  // Returns whether it stopped at an effect for the game.
  bool runEffects(Context& context);
  bool runEffect(Index index, Context& context);
  void followLink(Context& context);
  void leaveConversation(Context& context) const;
  void watchForLoop(Context& context);

  Index effect_ = kNone;
  // The node before the cursor's.
  Index previous_ = kNone;
  size_t silentSteps_ = 0;
  std::vector<Index> loop_;
};

}  // namespace palaver
