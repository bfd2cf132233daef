#pragma once

#include <optional>
#include <span>

#include "story/story.h"

namespace palaver {

// Takes the place of chance and of the game, for the writer's tools. A game has none.
class StandIn {
 public:
  StandIn() = default;
  StandIn(const StandIn&) = delete;
  StandIn& operator=(const StandIn&) = delete;
  virtual ~StandIn() = default;

  // A fraction from 0 up to 1 for an op with that many outcomes, or with any number if that is zero. Nothing leaves it
  // to chance.
  virtual std::optional<double> roll(const Op& op, double outcomes) = 0;
  // One of several candidates that a group could pick. kNone leaves it to the group.
  virtual Index pick(const Group& group, std::span<const Index> candidates) = 0;
  // The result of a function that the game has not defined.
  virtual Value answer(const Op& call) = 0;
  // The result of an action that gave none.
  virtual Value resultOf(std::string_view action, Index variable) = 0;
  // The game has had the chance to change its variables.
  virtual void gameActed() = 0;
  // Whether a node's text, or an action's arguments, have to be worked out. A search needs only those that might fail.
  [[nodiscard]] virtual bool needsText(Index node, Index speaker) const = 0;
  [[nodiscard]] virtual bool needsArguments(const Effect& action) const = 0;

  virtual void willRead(const Op& op) = 0;
  virtual void didAssign(Index variable) = 0;
};

}  // namespace palaver
