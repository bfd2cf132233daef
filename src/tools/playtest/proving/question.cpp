#include "tools/playtest/proving/question.h"

#include <algorithm>

#include "tools/playtest/proving/rings.h"

namespace palaver {
namespace {

constexpr size_t kCellsAtFirst = 4;
constexpr size_t kPointsAtFirst = 6000;
// What stands in the way may lie before a hub.
constexpr uint32_t kAttemptWithoutHubs = 2;

Question::Kind kindOf(const Slice::Event& event) {
  return event.kind == Slice::Event::Kind::Blocked ? Question::Kind::Line : Question::Kind::Fault;
}

// The points at which it happens in a slice, and the cells in doubt on the way to the first.
std::vector<Index> findGoals(const Question& question, const Slice& slice, std::vector<Index>& doubts) {
  std::vector<Index> goals;
  const auto addDoubts = [&](Index list) {
    for (const Index cell : slice.list(list)) doubts.push_back(cell);
  };
  for (const Slice::Event& event : slice.events) {
    if (kindOf(event) != question.kind || event.subject != question.subject) continue;
    if (goals.empty()) addDoubts(event.doubts);
    goals.push_back(event.point);
  }
  if (question.kind == Question::Kind::Trap) {
    for (const std::vector<Index>& ring : findDoubtfulRings(slice)) {
      const auto isAsked = [&](Index point) {
        return std::ranges::binary_search(question.nodes, slice.points[point].node);
      };
      if (std::ranges::none_of(ring, isAsked)) continue;
      for (const Index point : goals.empty() ? std::span(ring) : std::span<const Index>()) {
        for (const Slice::Edge& edge : slice.edgesOf(point).of(slice.edges)) {
          if (!edge.spends) addDoubts(edge.doubts);
        }
      }
      goals.insert(goals.end(), ring.begin(), ring.end());
    }
  }
  if (!goals.empty()) addDoubtsOnWayTo(slice, goals.front(), doubts);
  return goals;
}

}  // namespace

void Question::tryToRuleOut(const Overview& overview) {
  isRuledOut = false;
  std::optional<Slice> finest;
  std::vector<Index> goals;
  for (std::vector<Tracked> next = tracked;;) {
    const size_t mostPoints = next.empty() ? SIZE_MAX : (kPointsAtFirst << (2 * attempts));
    std::optional<Slice> slice = Slicer::slice(overview.model, overview.ranges,
                                               overview.plan(next, nodes, mostPoints, attempts != kAttemptWithoutHubs));
    if (!slice) break;
    tracked = next;
    finest = std::move(slice);
    std::vector<Index> doubts;
    goals = findGoals(*this, *finest, doubts);
    isRuledOut = goals.empty();
    if (isRuledOut || !refine(overview.model, doubts, kCellsAtFirst << attempts, next)) break;
  }
  if (isRuledOut) {
    guide.reset();
  } else if (finest) {
    guide.emplace(overview.model, *finest, goals);
  }
}

std::vector<Question> questionsOf(const Overview& overview) {
  const Slice& slice = overview.slice;
  std::vector<Question> questions;
  NumberedSet<std::array<Index, 2>> subjects;
  const auto add = [&](Question::Kind kind, Index subject) -> std::vector<Index>& {
    const Index index = subjects.intern({static_cast<Index>(kind), subject});
    if (index == questions.size()) questions.push_back({kind, subject});
    return questions[index].nodes;
  };
  for (const Slice::Event& event : slice.events) {
    const Index node = event.kind == Slice::Event::Kind::Blocked ? event.subject : slice.points[event.point].node;
    add(kindOf(event), event.subject).push_back(node);
  }
  for (const std::vector<Index>& ring : findDoubtfulRings(slice)) {
    const auto nodeOf = [&](Index point) { return slice.points[point].node; };
    std::ranges::transform(
        ring, std::back_inserter(add(Question::Kind::Trap, nodeOf(std::ranges::min(ring, {}, nodeOf)))), nodeOf);
  }
  for (Question& question : questions) {
    std::ranges::sort(question.nodes);
    question.nodes.erase(std::ranges::unique(question.nodes).begin(), question.nodes.end());
  }
  return questions;
}

}  // namespace palaver
