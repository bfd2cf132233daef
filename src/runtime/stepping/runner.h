#pragma once

#include "runtime/presenting/presenter.h"

namespace palaver {

// How far a runner is through its node. An element goes through these in order. A response starts at Dismiss, with
// its element's effects, and goes from there to its own.
enum class Phase : uint8_t { Test, Enter, Show, Dismiss, Link, Continue };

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
};

// The effects that a cursor is going through.
Range effectsAt(const Story& story, Index node, Phase phase);

// Walks a story until there is something to show or for the game to do. The driver does the rest.
class Runner {
 public:
  enum class Stop : uint8_t { Line, Effect, End, Fault };

  void begin(Index node);
  // At a line, running again offers the same line.
  Stop run(Context& context);

  // After Stop::Line.

  void dismiss() { moveTo(cursor.node, Phase::Dismiss); }
  void choose(Index response, State& state);
  // After Stop::Effect.
  [[nodiscard]] const Effect& effect(const Story& story) const {
    return story.effects[effectsAt(story, cursor.node, cursor.phase).first + cursor.effectsDone - 1];
  }

  // Leaves every conversation that it is in, which counts their visits.
  void abandon(Context& context);

  Cursor cursor;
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
  // Returns whether there is anything to show.
  bool offer(Context& context);
  void followLink(Context& context);
  void leaveConversation(Context& context) const;
  void watchForLoop(Context& context);

  size_t silentSteps_ = 0;
  std::vector<Index> loop_;
};

}  // namespace palaver
