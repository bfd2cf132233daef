#include "tools/playtest/proving/slicer.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostOriginsWithLeftTalks = 8;
constexpr size_t kWorkAPoint = 6;
constexpr size_t kBytesAPoint = 100;

}  // namespace

Slicer::Slicer(Model& model, const Ranges& ranges, const SlicePlan& plan)
    : model_(model),
      story_(model.story),
      ranges_(ranges),
      plan_(plan),
      estimator_(model, [this](Index cell) -> const Values& { return read(cell); }),
      remembers_(!std::ranges::all_of(plan.tracked, &Tracked::isLocal)),
      keepsLeftTalks_(remembers_ && plan.origins.size() <= kMostOriginsWithLeftTalks) {
  slice_.tracked = plan.tracked;

  slice_.lists.intern({});
  for (const Tracked tracked : plan.tracked) slice_.scales.emplace_back(model, ranges, tracked.cell);
}

std::optional<Slice> Slicer::slice(Model& model, const Ranges& ranges, const SlicePlan& plan) {
  Slicer slicer(model, ranges, plan);
  Walk first;
  for (const auto [cell, isLocal] : plan.tracked)
    first.row.push_back(slicer.internValues(isLocal ? ranges[cell] : ranges.firstOf(cell)));
  first.row.resize(first.row.size() + (slicer.keepsLeftTalks_ ? plan.origins.size() : 0));
  for (size_t known = SIZE_MAX; known != slicer.leftTalks_.size();) {
    known = slicer.leftTalks_.size();
    Slice& slice = slicer.slice_;
    slice.points = {};
    slice.edges.clear();
    slice.events.clear();
    slice.arrivals = {kNone};
    slicer.intern(first, Phase::Test, 0);
    if (!slicer.search()) return std::nullopt;
  }
  return std::move(slicer.slice_);
}

std::optional<Slice> Slicer::sliceFrom(Model& model, const Ranges& ranges, const SlicePlan& plan,
                                       const Standing& standing) {
  Slicer slicer(model, ranges, plan);
  slicer.staysInTalk_ = true;
  slicer.remembers_ = slicer.keepsLeftTalks_ = false;
  Walk first{standing.node, standing.hasPlayer ? Company::Player : Company::Npcs, kNone, standing.callers};
  for (const Values& values : standing.values) first.row.push_back(slicer.internValues(values));
  slicer.slice_.arrivals = {kNone};
  slicer.intern(first, Phase::Show, 0);
  if (!slicer.search()) return std::nullopt;
  return std::move(slicer.slice_);
}

bool Slicer::grow(Model& model, Ranges& ranges) {
  const SlicePlan plan{.origins = model.starts};
  Slicer slicer(model, ranges, plan);
  slicer.growing_ = &ranges;
  slicer.readers_.resize(model.cells.size());
  slicer.intern({}, Phase::Test, 0);
  // New points go first, so that one with many readers is looked at again once for a whole batch of changes.
  for (Index next = 0; next < slicer.slice_.points.size() || !slicer.stale_.empty();) {
    if (model.budget.isSpent() || !model.budget.fits(slicer.slice_.points.size() * kBytesAPoint)) return false;
    slicer.isStale_.resize(slicer.slice_.points.size());
    if (next < slicer.slice_.points.size()) {
      slicer.expand(next++);
      continue;
    }
    const Index point = slicer.stale_.front();
    slicer.stale_.pop_front();
    slicer.isStale_[point] = 0;
    slicer.expand(point);
  }
  return true;
}

bool Slicer::search() {
  slice_.firstEdges = {0};
  for (Index point = 0; point < slice_.points.size(); ++point) {
    const size_t bytes = (slice_.points.size() * kBytesAPoint) + (2 * slice_.edges.size() * sizeof(Slice::Edge)) +
                         slice_.lists.bytesInUse();
    if (slice_.points.size() > plan_.mostPoints || model_.budget.isSpent() || !model_.budget.fits(bytes)) return false;
    expand(point);
    slice_.firstEdges.push_back(nextIndex(slice_.edges));
  }
  return true;
}

void Slicer::expand(Index index) {
  const Slice::Point point = slice_.points[index];
  model_.budget.work(kWorkAPoint + plan_.tracked.size());
  Walk walk{point.node, point.company, point.origin, slice_.list(point.callers), slice_.list(point.row)};
  from_ = index;
  row_ = walk.row;
  kind_ = EdgeKind::Turn;
  origin_ = kNone;
  estimator_.doubts.clear();
  estimator_.faults.clear();
  doubt({}, false);
  if (walk.node == kNone) {
    if (staysInTalk_) return;
    kind_ = EdgeKind::Start;
    letGameAct(walk);
    for (const Index conversation : plan_.origins) start(walk, conversation);
    doubt({}, false);
    for (const Index left : leftTalks_) pickUp(walk, left);
    return;
  }
  switch (point.phase) {
    case Phase::Test: return test(walk);
    case Phase::Show: return show(std::move(walk));
    case Phase::Link: return followLink(std::move(walk));
    case Phase::Continue: return pick(walk, story_.groups[story_.logicOf(walk.node).group]);
    default: return runEffect(std::move(walk), point.phase, point.effectsDone);
  }
}

Index Slicer::intern(const Walk& walk, Phase phase, uint32_t effectsDone) {
  const auto internList = [&](const std::vector<Index>& list) { return list.empty() ? 0 : slice_.lists.intern(list); };
  return slice_.points.intern(
      {walk.node, phase, walk.company, 0, effectsDone, walk.origin, internList(walk.callers), internList(walk.row)});
}

void Slicer::arrive(const Walk& walk, Phase phase, uint32_t effectsDone, bool spends) {
  model_.budget.work(kWorkAPoint);
  const Index to = intern(walk, phase, effectsDone);
  if (growing_ != nullptr) return;
  if (to == slice_.arrivals.size()) slice_.arrivals.push_back(nextIndex(slice_.edges));
  slice_.edges.push_back({from_, to, internDoubts(), origin_, kind_, isSure_, spends || isSkipping_});
}

void Slicer::doubt(std::span<const Estimator::Doubt> doubts, bool isSure) {
  doubts_.assign(doubts.begin(), doubts.end());
  isSure_ = isSure;
}

Index Slicer::internDoubts() {
  if (doubts_.empty()) return 0;
  std::vector<Index> cells;
  cells.reserve(doubts_.size());
  for (const Estimator::Doubt doubt : doubts_) cells.push_back(doubt.cell);
  return slice_.lists.intern(cells);
}

Index Slicer::internValues(const Values& values) {
  const Index known = addName(valueIndexes_, values.key(), nextIndex(slice_.values));
  if (known != kNone) return known;
  slice_.values.push_back(values);
  return nextIndex(slice_.values) - 1;
}

Index Slicer::columnOf(Index cell) const {
  const auto found = std::ranges::find(plan_.tracked, cell, &Tracked::cell);
  return found == plan_.tracked.end() ? kNone : static_cast<Index>(found - plan_.tracked.begin());
}

const Values& Slicer::read(Index cell) {
  if (growing_ != nullptr) {
    const size_t known = reads_.size();
    if (reads_.intern({cell, from_}) == known) readers_[cell].push_back(from_);
  }
  const Index column = columnOf(cell);
  return column == kNone ? ranges_[cell] : slice_.values[row_[column]];
}

void Slicer::write(Walk& walk, Index cell, const Values& values) {
  if (growing_ != nullptr && growing_->widen(cell, values)) {
    for (const Index reader : readers_[cell]) {
      if (std::exchange(isStale_[reader], 1) == 0) stale_.push_back(reader);
    }
  }
  const Index column = columnOf(cell);
  if (column == kNone) return;
  // Following a vague number through a shop's purchases would only make many vague states.
  const bool isVague = plan_.tracked[column].isLocal && !values.isListed();
  walk.row[column] = internValues(isVague ? ranges_[cell] : slice_.scales[column].settle(values));
}

void Slicer::count(Walk& walk, Index mark) {
  if (model_.relevance.capOfMark(mark) == 0) return;
  const Index cell = model_.cells.ofMark(mark);
  if (mark < story_.nodes.size() && story_.logicOf(mark).once) return write(walk, cell, Values(Value::ofNumber(1)));
  const Index column = columnOf(cell);
  const Interval before = column == kNone ? Interval{0, kVast} : slice_.values[walk.row[column]].numbers();
  write(walk, cell, Values(Interval{before.least + 1, before.most + 1}));
}

void Slicer::letGameAct(Walk& walk) {
  for (Index column = 0; column < plan_.tracked.size(); ++column) {
    const Index cell = plan_.tracked[column].cell;
    if (model_.cells[cell].fromGame.empty()) continue;
    Values values = model_.relevance.isAssigned(cell) ? model_.cells[cell].fromGame : ranges_.firstOf(cell);
    values.add(slice_.values[walk.row[column]]);
    walk.row[column] = internValues(values);
  }
}

bool Slicer::commit(const Walk& walk, bool alwaysFails) {
  for (const Estimator::Doubt doubted : estimator_.doubts) {
    const Index column = columnOf(doubted.cell);
    if (column == kNone) continue;
    const std::vector<Values> parts = slice_.values[walk.row[column]].parts(doubted.pivot);
    if (parts.size() < 2) continue;
    const Slice::Point point = slice_.points[from_];
    doubt({&doubted, 1}, false);
    Walk narrowed = walk;
    for (const Values& part : parts) {
      narrowed.row[column] = internValues(part);
      arrive(narrowed, point.phase, point.effectsDone);
    }
    return false;
  }
  doubt(estimator_.doubts, alwaysFails);
  for (const Place place : std::exchange(estimator_.faults, {})) fail(walk, place);
  isSure_ = false;
  return true;
}

void Slicer::fail(Walk walk, Place place) {
  if (growing_ == nullptr) slice_.events.push_back({Slice::Event::Kind::Fault, place, from_, internDoubts()});
  abandon(walk);
  // A fault does not give a silent NPC its `once` back.
  walk.company = Company::Player;
  end(std::move(walk));
}

}  // namespace palaver
