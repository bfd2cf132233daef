#pragma once

#include "runtime/engine.h"
#include "tools/finding.h"

namespace palaver {

struct RouteMove {
  enum class Kind : uint8_t { Start, Choose, Advance, Leave };

  Kind kind = Kind::Advance;
  std::string key;
  // Numbered as in a Route.
  uint32_t choice = 0;
};

// Follows a route move by move, and notes the one that is played, since its owner may make other moves.
class RouteWalk {
 public:
  explicit RouteWalk(Route route = {}) : route_(std::move(route)) {}

  // The route's next move. Nothing where it has none, or while the story waits for the game.
  [[nodiscard]] std::optional<RouteMove> next(const Engine& engine) const;
  // A move that the engine refuses is not noted.
  Status make(const RouteMove& move, Engine& engine);

  [[nodiscard]] const Route& played() const { return played_; }
  // What the route still holds.
  [[nodiscard]] Route remaining() const;

 private:
  Route route_;
  Route played_;
  // The lines that have been moved on from.
  uint32_t lines_ = 0;
  uint32_t linesInARow_ = 0;
};

}  // namespace palaver
