#include "tools/playtest/routes.h"

#include <algorithm>
#include <utility>

namespace palaver {
namespace {

// Walking out is the odder thing to ask of a reader, so a route avoids it where it can.
uint32_t costOfMove(Move move) {
  if (move.kind == Move::Kind::Advance) return 0;
  return move.kind == Move::Kind::Leave ? 2 : 1;
}

}  // namespace

Routes::Routes(const Search& search)
    : search_(search),
      sources_(search.edges.size()),
      costs_(search.spots.size(), kNone),
      arrivals_(search.spots.size(), kNone),
      conversations_(search.spots.size(), kNone) {
  // Costs are small whole numbers, so a list for each stands in for a priority queue.
  std::vector<std::vector<Index>> byCost{{0}};
  costs_[0] = 0;
  for (uint32_t cost = 0; cost < byCost.size(); ++cost) {
    for (size_t next = 0; next < byCost[cost].size(); ++next) {
      const Index spot = byCost[cost][next];
      if (costs_[spot] != cost) continue;
      const Range edges = search.edgesOf(spot);
      for (Index edge = edges.first; edge < edges.end(); ++edge) {
        sources_[edge] = spot;
        const Index to = search.edges[edge].to;
        const uint32_t through = costThrough(edge);
        if (through >= costs_[to]) continue;
        costs_[to] = through;
        arrivals_[to] = edge;
        conversations_[to] = conversationAt(edge);
        if (byCost.size() <= through) byCost.resize(through + 1);
        byCost[through].push_back(to);
      }
    }
    byCost[cost] = std::vector<Index>();
  }
}

uint32_t Routes::costThrough(Index edge) const { return costs_[sources_[edge]] + costOfMove(search_.edges[edge].move); }

Index Routes::conversationAt(Index edge) const {
  const Move move = search_.edges[edge].move;
  return move.kind == Move::Kind::Start ? move.index : conversations_[sources_[edge]];
}

Trail Routes::through(Index edge) const {
  Trail trail;
  for (; edge != kNone; edge = arrivals_[sources_[edge]]) trail.push_back(search_.stepOf(sources_[edge], edge));
  std::ranges::reverse(trail);
  return trail;
}

Exits::Exits(const Search& search, const Routes& routes) : ends(search.spots.size()) {
  // The edges into each spot, as chains.
  std::vector<Index> firstInto(search.spots.size(), kNone);
  std::vector<Index> nextInto(search.edges.size(), kNone);
  for (Index edge = 0; edge < search.edges.size(); ++edge) {
    if (search.edges[edge].move.isTurn()) nextInto[edge] = std::exchange(firstInto[search.edges[edge].to], edge);
  }
  const auto spreadBack = [&](std::vector<uint8_t>& marked, auto isSeed) {
    std::vector<Index> pending;
    const auto mark = [&](Index spot) {
      if (std::exchange(marked[spot], 1) == 0) pending.push_back(spot);
    };
    for (Index spot = 0; spot < search.spots.size(); ++spot) {
      if (isSeed(spot)) mark(spot);
    }
    while (!pending.empty()) {
      const Index spot = pending.back();
      pending.pop_back();
      for (Index edge = firstInto[spot]; edge != kNone; edge = nextInto[edge]) mark(routes.sourceOf(edge));
    }
  };
  spreadBack(ends, [&](Index spot) { return search.spots[spot].node == kNone; });
  mayEnd = ends;
  spreadBack(mayEnd, [&](Index spot) { return !search.isExhausted(spot); });
}

}  // namespace palaver
