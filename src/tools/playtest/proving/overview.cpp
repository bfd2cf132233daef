#include "tools/playtest/proving/overview.h"

#include <algorithm>

namespace palaver {
namespace {

// To follow a cell that so many nodes write, such as gold, is to follow most of the story.
constexpr size_t kCrowdOfWriters = 24;
constexpr size_t kFewestAdded = 2;
constexpr size_t kWaysIntoHub = 16;

bool isCrowded(const Model& model, Index cell) {
  return model.cells.isVariable(cell) && model.cells[cell].writers.size() > kCrowdOfWriters;
}

}  // namespace

std::unique_ptr<Overview> Overview::make(Model& model, std::vector<uint8_t> blocked, Ranges::Bounds bounds) {
  Ranges ranges(model, std::move(blocked), std::move(bounds));
  if (!Slicer::grow(model, ranges)) return nullptr;
  std::optional<Slice> slice = Slicer::slice(model, ranges, {.origins = model.starts});
  return slice ? std::make_unique<Overview>(model, std::move(ranges), std::move(*slice)) : nullptr;
}

Overview::Overview(Model& shared, Ranges grown, Slice whole)
    : model(shared),
      ranges(std::move(grown)),
      slice(std::move(whole)),
      isEntered(model.story.nodes.size()),
      isTested(isEntered.size()),
      into_(slice),
      places_(isEntered.size()),
      isHub_(isEntered.size()) {
  for (Index index = 0; index < slice.points.size(); ++index) {
    const Slice::Point& point = slice.points[index];
    if (point.node == kNone) continue;
    isTested[point.node] = 1;
    if (point.phase != Phase::Test) isEntered[point.node] = 1;
    if (ranges.isBlocked[point.node] == 0) places_[point.node].push_back(index);
  }
  for (Index node = 0; node < places_.size(); ++node) {
    const std::vector<Index>& points = places_[node];
    size_t ways = 0;
    if (!points.empty()) into_.forEach(points.front(), [&](Index /*edge*/) { ++ways; });
    const auto isPlain = [&](Index point) {
      return slice.points[point].callers == 0 && slice.points[point].company == Slice::Company::Player;
    };
    // A slice comes back into a hub from outside, as a jump does, and never as a response or a group's member.
    isHub_[node] =
        ways >= kWaysIntoHub && model.story.nodes[node].parent == kNone && std::ranges::all_of(points, isPlain) ? 1 : 0;
  }
  for (Index index = 0; index < slice.events.size(); ++index) {
    if (slice.events[index].kind == Slice::Event::Kind::Blocked) places_[slice.events[index].subject].push_back(index);
  }
}

SlicePlan Overview::plan(std::vector<Tracked> tracked, std::span<const Index> nodes, size_t mostPoints,
                         bool stopsAtHubs) const {
  SlicePlan plan{std::move(tracked), {}, std::vector<uint8_t>(isEntered.size()), mostPoints};
  std::vector<uint8_t> isSeen(slice.points.size());
  std::vector<Index> pending;
  const auto comeFrom = [&](Index point, Index origin) {
    if (slice.isIdle(point)) return plan.origins.push_back(origin);
    if (std::exchange(isSeen[point], 1) == 0) pending.push_back(point);
  };
  const auto add = [&](Index node) {
    plan.region[node] = 1;
    for (const Index place : places_[node])
      ranges.isBlocked[node] != 0 ? comeFrom(slice.events[place].point, slice.events[place].origin)
                                  : comeFrom(place, kNone);
  };
  for (const Index node : nodes) add(node);
  for (const auto [cell, isLocal] : plan.tracked) {
    for (const Index writer : model.cells[cell].writers) {
      if (!isLocal && isEntered[writer] != 0) add(writer);
    }
  }
  // Beyond the hubs, it is only after the conversations that lead to them.
  std::vector<Index> hubPoints;
  size_t next = 0;
  for (const bool isInRegion : {true, false}) {
    for (; next < pending.size(); ++next) {
      const Index node = slice.points[pending[next]].node;
      if (isInRegion) plan.region[node] = 1;
      if (isInRegion && stopsAtHubs && isHub_[node] != 0 && places_[node].front() == pending[next]) {
        plan.hubs.push_back(node);
        hubPoints.push_back(pending[next]);
        continue;
      }
      into_.forEach(pending[next], [&](Index edge) { comeFrom(slice.edges[edge].from, slice.edges[edge].origin); });
    }
    pending.insert(pending.end(), hubPoints.begin(), hubPoints.end());
  }
  model.budget.work((pending.size() / 2) + (isSeen.size() / 512));
  std::ranges::sort(plan.origins);
  plan.origins.erase(std::ranges::unique(plan.origins).begin(), plan.origins.end());
  return plan;
}

bool refine(const Model& model, std::span<const Index> doubts, size_t mostCells, std::vector<Tracked>& tracked) {
  const size_t before = tracked.size();
  const size_t most = std::min(mostCells, before + std::max(kFewestAdded, before / 2));
  for (const Index cell : doubts) {
    if (tracked.size() < most && std::ranges::find(tracked, cell, &Tracked::cell) == tracked.end())
      tracked.push_back({cell, isCrowded(model, cell)});
  }
  if (tracked.size() > before || before >= mostCells) return tracked.size() > before;
  for (const Index cell : doubts) {
    if (std::exchange(std::ranges::find(tracked, cell, &Tracked::cell)->isLocal, false)) return true;
  }
  return false;
}

void addDoubtsOnWayTo(const Slice& slice, Index point, std::vector<Index>& doubts) {
  for (Index edge = slice.arrivals[point]; edge != kNone; edge = slice.arrivals[slice.edges[edge].from]) {
    for (const Index cell : slice.list(slice.edges[edge].doubts)) doubts.push_back(cell);
  }
}

}  // namespace palaver
