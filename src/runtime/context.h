#pragma once

#include <memory>

#include "runtime/evaluating/evaluator.h"
#include "runtime/evaluating/game_functions.h"
#include "runtime/evaluating/pending_fault.h"
#include "runtime/evaluating/stand_in.h"
#include "runtime/presenting/locale.h"
#include "runtime/state/state.h"

namespace palaver {

// The parts that everything which plays one story shares.
struct Context {
  Context(std::shared_ptr<const Story> played, Random random) : story(std::move(played)), state(*story, random) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  std::shared_ptr<const Story> story;
  State state;
  Evaluator evaluator{*this};
  PendingFault fault;
  GameFunctions functions;
  Locale locale;
  // For the groups that follow the game's rule.
  PickRule gameRule{Preference::LeastPlayed, Preference::MostSpecific, true};
  // Null in a game.
  StandIn* standIn = nullptr;
};

}  // namespace palaver
