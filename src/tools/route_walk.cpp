#include "tools/route_walk.h"

#include <algorithm>

namespace palaver {
namespace {

// A loop of lines with no choice would otherwise be played for ever. A route with more to come is given longer.
constexpr uint32_t kMostLinesInARow = 1000;
constexpr uint32_t kMostLinesBeforeAMove = 100'000;

template <typename Item>
std::vector<Item> after(const std::vector<Item>& items, size_t count) {
  return {items.begin() + static_cast<ptrdiff_t>(std::min(count, items.size())), items.end()};
}

Status makeMove(const RouteMove& move, Engine& engine) {
  switch (move.kind) {
    case RouteMove::Kind::Start: return engine.start(move.key);
    case RouteMove::Kind::Choose: return move.choice == 0 ? engine.timeOut() : engine.choose(move.choice - 1);
    case RouteMove::Kind::Leave: {
      bool left = false;
      // A writer may quit anywhere, and a bark or a talk between NPCs is simply cut off.
      const Index started = engine.story().conversations.find(engine.talk().startedConversation());
      const bool isPlayers = engine.talk().canLeave() && Policy::of(engine.story(), started).hasPlayer;
      return isPlayers ? engine.leave(left) : engine.stop();
    }
    case RouteMove::Kind::Advance: break;
  }
  return engine.advance();
}

}  // namespace

Route RouteWalk::remaining() const {
  Route rest{after(route_.starts, played_.starts.size()), after(route_.choices, played_.choices.size()), route_.leaves};
  std::erase_if(rest.leaves, [this](uint32_t line) { return line <= lines_; });
  return rest;
}

std::optional<RouteMove> RouteWalk::next(const Engine& engine) const {
  const Waiting waiting = engine.talk().waiting();
  const bool hasStart = played_.starts.size() < route_.starts.size();
  const bool hasChoice = played_.choices.size() < route_.choices.size();
  if (waiting == Waiting::Host || (waiting == Waiting::Nothing && !hasStart)) return std::nullopt;
  if (waiting == Waiting::Nothing) return RouteMove{RouteMove::Kind::Start, route_.starts[played_.starts.size()]};
  if (std::ranges::find(route_.leaves, lines_ + 1) != route_.leaves.end()) return RouteMove{RouteMove::Kind::Leave};
  if (waiting == Waiting::Choice) {
    if (!hasChoice) return std::nullopt;
    return RouteMove{.kind = RouteMove::Kind::Choose, .choice = route_.choices[played_.choices.size()]};
  }
  const bool hasMore =
      hasStart || hasChoice || std::ranges::any_of(route_.leaves, [this](uint32_t line) { return line > lines_; });
  if (linesInARow_ >= (hasMore ? kMostLinesBeforeAMove : kMostLinesInARow)) return std::nullopt;
  return RouteMove{RouteMove::Kind::Advance};
}

Status RouteWalk::make(const RouteMove& move, Engine& engine) {
  if (Status status = makeMove(move, engine); !status.ok()) return status;
  if (move.kind == RouteMove::Kind::Start) {
    played_.starts.push_back(move.key);
  } else {
    ++lines_;
  }
  if (move.kind == RouteMove::Kind::Choose) played_.choices.push_back(move.choice);
  if (move.kind == RouteMove::Kind::Leave) played_.leaves.push_back(lines_);
  linesInARow_ = move.kind == RouteMove::Kind::Advance ? linesInARow_ + 1 : 0;
  return {};
}

}  // namespace palaver
