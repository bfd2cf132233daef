#pragma once

#include <span>
#include <utility>

#include "tools/playtest/interner.h"
#include "tools/playtest/numbered_set.h"
#include "tools/playtest/proving/ranges.h"

namespace palaver {

// A cell that a slice follows.
struct Tracked {
  Index cell;
  // If so, it is followed only through each talk, and may hold anything when the next begins.
  bool isLocal = false;
};

// The states of a story as they are seen by following only a few cells. Every other cell may hold any value of its
// range at any time. So each real play is a path in here, and what no path comes to, no play does.
struct Slice {
  // Who is there. In a bark or a talk between NPCs, it matters whether anything has been said yet.
  enum class Company : uint8_t { Player, Npcs, SilentNpcs };
  struct Point {
    // kNone between conversations.
    Index node = kNone;
    Phase phase = Phase::Test;
    Company company = Company::Player;
    uint16_t unused = 0;
    uint32_t effectsDone = 0;
    // The conversation that was started, where that matters.
    Index origin = kNone;
    // In `lists`: the nodes that have made calls, and the row of tracked values and left talks.
    Index callers = 0;
    Index row = 0;
  };
  struct Edge {
    enum class Kind : uint8_t { Turn, Start, Leave };
    Index from;
    Index to;
    // In `lists`: the cells whose values decide whether it can be taken.
    Index doubts;
    // For a start, the conversation.
    Index origin;
    Kind kind;
    // Whether the player, with luck, can take it whatever the other cells hold.
    bool isSure;
    // Whether it is headway in itself: it uses up a `once`, or goes where the slice has no more to ask.
    bool spends;
  };
  // A way into a blocked node, or a fault at a place.
  struct Event {
    enum class Kind : uint8_t { Blocked, Fault };
    Kind kind;
    Index subject;
    Index point;
    Index doubts;
    // Where it comes straight from a start, the conversation.
    Index origin = kNone;
  };

  [[nodiscard]] Range edgesOf(Index point) const {
    return {firstEdges[point], firstEdges[point + 1] - firstEdges[point]};
  }
  [[nodiscard]] bool isIdle(Index point) const { return points[point].node == kNone; }
  [[nodiscard]] std::vector<Index> list(Index index) const {
    std::vector<Index> items;
    lists.read(index, items);
    return items;
  }

  std::vector<Tracked> tracked;
  std::vector<Scale> scales;

  NumberedSet<Point> points;
  // In the order of the points that they leave.
  std::vector<Edge> edges;
  std::vector<Index> firstEdges;
  // By point: the last edge of a shortest way there.
  std::vector<Index> arrivals;
  std::vector<Event> events;
  Interner<Index> lists;
  // What rows point to.
  std::vector<Values> values;
};

// The edges into each point of a slice.
class EdgesInto {
 public:
  explicit EdgesInto(const Slice& slice) : first_(slice.points.size(), kNone), next_(slice.edges.size()) {
    for (Index edge = 0; edge < slice.edges.size(); ++edge)
      next_[edge] = std::exchange(first_[slice.edges[edge].to], edge);
  }

  template <typename Visit>
  void forEach(Index point, Visit visit) const {
    for (Index edge = first_[point]; edge != kNone; edge = next_[edge]) visit(edge);
  }

 private:
  std::vector<Index> first_;
  std::vector<Index> next_;
};

}  // namespace palaver
