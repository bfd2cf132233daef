#pragma once

#include <deque>
#include <optional>

#include "tools/playtest/proving/estimator.h"
#include "tools/playtest/proving/slice.h"

namespace palaver {

// Which part of a story a slice is of.
struct SlicePlan {
  std::vector<Tracked> tracked;
  std::vector<Index> origins;
  // By node: whether anything that matters lies ahead of it, short of a hub. Empty if that is so of all.
  std::vector<uint8_t> region;
  size_t mostPoints = SIZE_MAX;
  // Nodes of the region that many others lead back to. Play that leaves the region may come back at any of them.
  std::vector<Index> hubs;
};

// A line at which a real play stands, with the values of the tracked cells.
struct Standing {
  Index node;
  std::vector<Index> callers;
  bool hasPlayer;
  std::vector<Values> values;
};

// Builds slices. It is the runner's and the driver's counterpart for sets of values, and goes every way that they
// might.
class Slicer {
 public:
  // Each gives up at the plan's limit, or at the end of the budget.
  static std::optional<Slice> slice(Model& model, const Ranges& ranges, const SlicePlan& plan);
  // Only the rest of one talk.
  static std::optional<Slice> sliceFrom(Model& model, const Ranges& ranges, const SlicePlan& plan,
                                        const Standing& standing);
  // Widens ranges until they hold all that play can give them.
  static bool grow(Model& model, Ranges& ranges);

 private:
  using Company = Slice::Company;
  using EdgeKind = Slice::Edge::Kind;
  // A point, unpacked.
  struct Walk {
    Index node = kNone;
    Company company = Company::Player;
    Index origin = kNone;
    std::vector<Index> callers;
    std::vector<Index> row;
  };
  // One of several responses or candidates.
  struct Option {
    Index node;
    Estimator::Truth truth;
    Range doubts;
  };
  // As the first of the callers: there are others before the rest, which may be any.
  static constexpr Index kAnyCallers = kNone;

  Slicer(Model& model, const Ranges& ranges, const SlicePlan& plan);

  // In slicer.cpp: the search, and the cells.
  bool search();
  void expand(Index point);
  Index intern(const Walk& walk, Phase phase, uint32_t effectsDone);
  void arrive(const Walk& walk, Phase phase, uint32_t effectsDone = 0, bool spends = false);
  Index internDoubts();
  Index internValues(const Values& values);
  [[nodiscard]] Index columnOf(Index cell) const;
  const Values& read(Index cell);
  void write(Walk& walk, Index cell, const Values& values);
  void count(Walk& walk, Index mark);
  void letGameAct(Walk& walk);
  // Call after working things out, and before acting on them. Returns false if the point has been split into ones
  // that know more, which will be expanded in its place.
  bool commit(const Walk& walk, bool alwaysFails = false);
  void fail(Walk walk, Place place);
  void doubt(std::span<const Estimator::Doubt> doubts, bool isSure);

  // In slicer_steps.cpp: the ways through a story.
  void start(Walk walk, Index conversation);
  std::vector<Index> findStarts(Index first);
  void test(const Walk& walk);
  void enter(Walk walk, Index node, Phase phase);
  void runEffect(Walk walk, Phase phase, uint32_t done);
  void assign(const Walk& walk, const Effect& effect, Values values, Phase phase, uint32_t done);
  void setNextStart(Walk& walk, const Effect& effect);
  std::vector<Option> listOptions(Range nodes);
  void show(Walk walk);
  void followLink(Walk walk);
  void jump(Walk walk, const Link& link, Index target);
  void pick(const Walk& walk, const Group& group);
  void carryOn(const Walk& walk);
  void goOn(Walk walk, Index node);
  void goTo(Walk walk, Index from, Index node);
  void goBackTo(Walk walk, Index caller);
  [[nodiscard]] bool isBeyondRegion(const Walk& walk, Index node) const;
  void skipAhead(Walk walk);
  void goToHubs(Walk walk);
  void leaveConversation(Walk& walk);
  void abandon(Walk& walk);
  void end(Walk walk);
  void leave(const Walk& walk, Phase phase);
  void pickUp(Walk walk, Index leftTalk);
  [[nodiscard]] bool closesLoop(Index from, Index to) const;

  Model& model_;
  const Story& story_;
  const Ranges& ranges_;
  const SlicePlan& plan_;
  Slice slice_;
  Estimator estimator_;
  NameMap valueIndexes_;
  // Whether any cell is followed from talk to talk. If not, leaving makes no difference.
  bool remembers_ = false;
  bool staysInTalk_ = false;
  // With few origins, a row holds the talk that each has left. With many, any talk that was ever left may be picked up.
  bool keepsLeftTalks_ = false;
  std::vector<Index> leftTalks_;

  // What is being expanded, and what is so of the edges that are added now.
  Index from_ = kNone;
  std::vector<Index> row_;
  std::vector<Estimator::Doubt> doubts_;
  EdgeKind kind_ = EdgeKind::Turn;
  Index origin_ = kNone;
  bool isSure_ = false;
  bool isSkipping_ = false;

  // While ranges are grown, a point is expanded again whenever one that it has read is widened.
  Ranges* growing_ = nullptr;
  std::vector<std::vector<Index>> readers_;
  NumberedSet<std::array<Index, 2>> reads_;
  std::deque<Index> stale_;
  std::vector<uint8_t> isStale_;
};

}  // namespace palaver
