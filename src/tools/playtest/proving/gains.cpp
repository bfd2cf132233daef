#include "tools/playtest/proving/gains.h"

#include <algorithm>
#include <deque>
#include <map>

namespace palaver {
namespace {

constexpr size_t kMostCells = 10;
constexpr size_t kMostPoints = 50'000;

// The assignments of one conversation that step the counter.
struct Steps {
  std::vector<Index> nodes;
  // By effect: the most that it moves the counter in the direction asked about.
  ankerl::unordered_dense::map<Index, double> gains;
};

double gainAlong(const Story& story, const Slice& slice, const Steps& steps, const Slice::Edge& edge) {
  const Slice::Point& from = slice.points[edge.from];
  const Slice::Point& to = slice.points[edge.to];
  if (to.node != from.node || to.effectsDone != from.effectsDone + 1) return 0;
  const auto step = steps.gains.find(effectsAt(story, from.node, from.phase).first + from.effectsDone);
  return step == steps.gains.end() ? 0 : step->second;
}

// The greatest gain of any path. If a loop gains, that is infinite, and `doubts` gets the cells that might break it.
double longestPath(Model& model, const Slice& slice, const Steps& steps, std::vector<Index>& doubts) {
  const size_t size = slice.points.size();
  std::vector<double> gains(size, -kInfinity);
  std::vector<Index> arrivals(size, kNone);
  std::vector<uint8_t> isQueued(size);
  std::deque<Index> queue{0};
  gains[0] = 0;
  for (size_t turns = 1; !queue.empty(); ++turns, queue.pop_front()) {
    const Index point = queue.front();
    isQueued[point] = 0;
    model.budget.work(2);
    if (turns % size == 0) {
      // A way back that is longer than there are points has gone round such a loop.
      Index back = point;
      for (size_t length = 0; length < size && arrivals[back] != kNone; ++length)
        back = slice.edges[arrivals[back]].from;
      for (Index round = back; arrivals[back] != kNone;) {
        for (const Index cell : slice.list(slice.edges[arrivals[round]].doubts)) doubts.push_back(cell);
        round = slice.edges[arrivals[round]].from;
        if (round == back) return kInfinity;
      }
      if (model.budget.isSpent()) return kInfinity;
    }
    for (Index edge = slice.edgesOf(point).first; edge < slice.edgesOf(point).end(); ++edge) {
      const Index to = slice.edges[edge].to;
      const double gain = gains[point] + gainAlong(model.story, slice, steps, slice.edges[edge]);
      if (gain <= gains[to]) continue;
      gains[to] = gain;
      arrivals[to] = edge;
      if (std::exchange(isQueued[to], 1) == 0) queue.push_back(to);
    }
  }
  return std::ranges::max(gains);
}

double mostGained(const Overview& overview, const Steps& steps) {
  if (std::ranges::none_of(steps.gains, [](const auto& step) { return step.second > 0; })) return 0;
  for (std::vector<Tracked> tracked;;) {
    const std::optional<Slice> slice =
        Slicer::slice(overview.model, overview.ranges, overview.plan(tracked, steps.nodes, kMostPoints, true));
    if (!slice) return kInfinity;
    std::vector<Index> doubts;
    const double gain = longestPath(overview.model, *slice, steps, doubts);
    if (std::isfinite(gain) || !refine(overview.model, doubts, kMostCells, tracked)) return gain;
  }
}

// With a sign of -1, it is the negative of the least.
double highest(const Overview& overview, Index variable, double sign) {
  const Story& story = overview.model.story;
  Estimator estimator(overview.model, [&](Index cell) -> const Values& { return overview.ranges[cell]; });
  const auto reach = [](Interval numbers, double way) { return way > 0 ? numbers.most : -numbers.least; };
  double base = reach(overview.ranges.firstOf(variable).numbers(), sign);
  bool isReset = !overview.model.cells[variable].fromGame.empty();
  std::map<Index, Steps> conversations;
  for (const Index node : overview.model.cells[variable].writers) {
    for (const Range effects : {story.logicOf(node).onEnter, story.logicOf(node).onDismiss}) {
      for (Index index = effects.first; index < effects.end() && overview.isEntered[node] != 0; ++index) {
        const Effect& effect = story.effects[index];
        if (effect.variable != variable) continue;
        if (effect.value.empty()) return kInfinity;
        const Expression step = stepOf(story, effect);
        const Interval numbers = estimator.evaluate(step.empty() ? effect.value : step).numbers();
        if (step.empty()) {
          base = std::max(base, reach(numbers, sign));
          isReset = true;
          continue;
        }
        Steps& steps = conversations[story.nodes[node].conversation];
        steps.nodes.push_back(node);
        steps.gains[index] = reach(numbers, story.ops[step.end()].code == OpCode::Add ? sign : -sign);
      }
    }
  }
  for (auto& [conversation, steps] : conversations) {
    // A fee that was paid before a reset takes nothing from what is earned after it.
    if (isReset) std::erase_if(steps.gains, [](const auto& step) { return step.second < 0; });
    if (std::isfinite(base)) base += mostGained(overview, steps);
  }
  return base;
}

}  // namespace

Interval boundsOf(const Overview& overview, Index variable) {
  Interval bounds{-highest(overview, variable, -1), highest(overview, variable, 1), false};
  // Fractions add up a little differently in another order.
  constexpr double kRounding = 1e-9;
  const double slack = overview.ranges[variable].numbers().isWhole ? 0 : kRounding;
  if (slack > 0)
    bounds = {bounds.least - (slack * (1 + std::abs(bounds.least))),
              bounds.most + (slack * (1 + std::abs(bounds.most))), false};
  return bounds;
}

}  // namespace palaver
