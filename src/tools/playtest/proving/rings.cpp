#include "tools/playtest/proving/rings.h"

#include <algorithm>

namespace palaver {
namespace {

bool isTurn(const Slice::Edge& edge) { return edge.kind == Slice::Edge::Kind::Turn; }

// By point: the one that stands for its strongly connected component, by Kosaraju's method.
std::vector<Index> findComponents(const Slice& slice, const EdgesInto& into) {
  std::vector<Index> finished;
  std::vector<Index> nextEdges(slice.points.size(), kNone);
  std::vector<Index> path;
  const auto visit = [&](Index point) {
    if (nextEdges[point] != kNone) return;
    nextEdges[point] = slice.edgesOf(point).first;
    path.push_back(point);
  };
  for (Index first = 0; first < slice.points.size(); ++first) {
    for (visit(first); !path.empty();) {
      const Index point = path.back();
      if (nextEdges[point] == slice.edgesOf(point).end()) {
        finished.push_back(point);
        path.pop_back();
      } else if (const Slice::Edge& edge = slice.edges[nextEdges[point]++]; isTurn(edge)) {
        visit(edge.to);
      }
    }
  }
  std::vector<Index> components(slice.points.size(), kNone);
  for (; !finished.empty(); finished.pop_back()) {
    const auto join = [&](Index point) {
      if (components[point] != kNone) return;
      components[point] = finished.back();
      path.push_back(point);
    };
    for (join(finished.back()); !path.empty();) {
      const Index point = path.back();
      path.pop_back();
      into.forEach(point, [&](Index edge) {
        if (isTurn(slice.edges[edge])) join(slice.edges[edge].from);
      });
    }
  }
  return components;
}

}  // namespace

// To leave a component or to spend a `once` is headway, since neither can be done for ever. A point is safe if the
// player has a sure way to headway, or if every way leads there.
std::vector<std::vector<Index>> findDoubtfulRings(const Slice& slice) {
  const EdgesInto into(slice);
  const std::vector<Index> components = findComponents(slice, into);
  const auto isHeadway = [&](const Slice::Edge& edge) {
    return edge.spends || components[edge.from] != components[edge.to];
  };
  std::vector<Index> unsafeWays(slice.points.size());
  for (const Slice::Edge& edge : slice.edges) unsafeWays[edge.from] += isTurn(edge) ? 1 : 0;

  std::vector<Index> safe;
  const auto noteSafe = [&](const Slice::Edge& edge) {
    Index& ways = unsafeWays[edge.from];
    if (!isTurn(edge) || ways == 0) return;
    ways = edge.isSure ? 0 : ways - 1;
    if (ways == 0) safe.push_back(edge.from);
  };
  for (const Slice::Edge& edge : slice.edges) {
    if (isHeadway(edge)) noteSafe(edge);
  }
  for (size_t next = 0; next < safe.size(); ++next) {
    into.forEach(safe[next], [&](Index edge) {
      if (!isHeadway(slice.edges[edge])) noteSafe(slice.edges[edge]);
    });
  }

  std::vector<std::vector<Index>> rings;
  ankerl::unordered_dense::map<Index, size_t> ringOf;
  for (Index point = 0; point < slice.points.size(); ++point) {
    if (unsafeWays[point] == 0) continue;
    const size_t ring = ringOf.try_emplace(components[point], rings.size()).first->second;
    if (ring == rings.size()) rings.emplace_back();
    rings[ring].push_back(point);
  }
  return rings;
}

}  // namespace palaver
