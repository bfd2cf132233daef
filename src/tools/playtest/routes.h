#pragma once

#include <vector>

#include "tools/playtest/search.h"

namespace palaver {

// The way to each spot of a search that asks the least of the player.
class Routes {
 public:
  explicit Routes(const Search& search);

  // The choices, starts and leavings on the way to an edge's spot, and in the edge.
  [[nodiscard]] uint32_t costThrough(Index edge) const;
  // The way to an edge's spot, and then the edge.
  [[nodiscard]] Trail through(Index edge) const;
  // The conversation that was last started on that way.
  [[nodiscard]] Index conversationAt(Index edge) const;
  [[nodiscard]] Index sourceOf(Index edge) const { return sources_[edge]; }

 private:
  const Search& search_;
  std::vector<Index> sources_;
  std::vector<uint32_t> costs_;
  // For each spot, the last edge of its route.
  std::vector<Index> arrivals_;
  std::vector<Index> conversations_;
};

// Which spots of a search can come to the end of their conversation without the player walking out.
struct Exits {
  explicit Exits(const Search& search, const Routes& routes);

  [[nodiscard]] bool isStuck(Index spot) const { return mayEnd[spot] == 0; }

  std::vector<uint8_t> ends;
  // This includes those that lead to where the search stopped short.
  std::vector<uint8_t> mayEnd;
};

}  // namespace palaver
