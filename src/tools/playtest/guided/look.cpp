#include "tools/playtest/guided/look.h"

#include <algorithm>

#include "tools/playtest/guided/trap_test.h"

namespace palaver {
namespace {

// A look goes on for so many moves after it last came to a new node.
constexpr size_t kPatience = 30'000;
constexpr uint32_t kPasses = 3;
constexpr uint32_t kPassesWithNews = 32;
// The same for the outcomes of one move, which are tried in order and then at random.
constexpr size_t kOutcomesInOrder = 128;
constexpr size_t kOutcomesAtRandom = 24;

uint64_t pairOf(Index a, Index b) { return (uint64_t{a} << 32U) | b; }

}  // namespace

Look::Look(PlaytestSetup& setup, Simulator& simulator, Appraiser& appraiser, Plays& plays, Findings& findings,
           uint64_t seed)
    : entries(*setup.story),
      random{seed},
      setup_(setup),
      simulator_(simulator),
      appraiser_(appraiser),
      plays_(plays),
      findings_(findings),
      isSeen_(setup.reached.size()) {}

void Look::forget() {
  tried_ = {};
  passes_ = {};
  entries.doubtDoors();
}

Index Look::keep(Index index) {
  std::vector<Index> unkept;
  for (Index lead = index; leads_[lead].kept == kNone; lead = leads_[lead].before) unkept.push_back(lead);
  for (; !unkept.empty(); unkept.pop_back()) {
    Lead& lead = leads_[unkept.back()];
    lead.kept = plays_.add(leads_[lead.before].kept, lead.move, lead.outcomes, lead.spot);
  }
  return leads_[index].kept;
}

const std::vector<Look::Ending>& Look::run(Index play, Index entry, const Goal* goal) {
  entry_ = entry;
  way_ = entries[entry];
  goal_ = goal;
  leads_.assign(1, {.spot = plays_.spotOf(play), .kept = play});
  spots_ = {};
  queue_ = {};
  endings_.clear();
  best_ = {};
  hasEnded_ = false;
  deadline_ = setup_.budget.movesSpent() + kPatience;
  setup_.budget.work(Budget::kWorkAMove);
  tryOutcomes(0, {Move::Kind::Start, way_.conversation});
  while (!queue_.empty() && !setup_.budget.isSpent() && setup_.budget.movesSpent() < deadline_) {
    const Index lead = std::get<3>(queue_.top());
    const std::optional<Move> move = nextMove(leads_[lead]);
    move ? tryOutcomes(lead, *move) : queue_.pop();
  }
  for (size_t left = shuffles ? endings_.size() : 0; left > 1; --left)
    std::swap(endings_[left - 1], endings_[random.below(static_cast<Index>(left))]);
  std::ranges::stable_sort(endings_, [](const Ending& a, const Ending& b) { return a.worth.beats(b.worth); });
  return endings_;
}

// What lies on the way to a door is gone through for each entry.
Index Look::stageOf(const Lead& lead) const {
  return lead.doorsPassed < way_.doors.size() ? (kNone / 4) + entry_ : lead.worth.distance;
}

// Several ways may come to one line with different things done, and a few of them are followed on.
bool Look::mayPass(const Lead& lead) {
  Passes& passes = passes_[pairOf(lead.spot.node, stageOf(lead) ^ (lead.worth.harms ? kNone / 2 : 0))];
  const bool isBest = lead.worth.gain > passes.bestGain;
  passes.bestGain = std::max(passes.bestGain, lead.worth.gain);
  return isBest || ++passes.count <= (lead.worth.isFresh || lead.mustGoOn ? kPassesWithNews : kPasses);
}

std::optional<Move> Look::nextMove(Lead& lead) {
  if (lead.hasTriedLeaving && !lead.mustGoOn) return std::nullopt;
  simulator_.listMoves(lead.spot, moves_);
  const Move leave = moves_.back();
  moves_.pop_back();
  if (lead.mustGoOn) {
    const bool mayGoOn = mayPass(lead);
    lead.mustGoOn = false;
    return mayGoOn ? std::optional(moves_[random.below(nextIndex(moves_))]) : std::nullopt;
  }
  const bool isOnWay = lead.doorsPassed < way_.doors.size();
  const auto door = std::ranges::find(moves_, isOnWay ? way_.doors[lead.doorsPassed] : kNone, &Move::response);
  if (isOnWay && door != moves_.end()) {
    lead.hasTriedLeaving = true;
    return *door;
  }
  if (shuffles) std::ranges::rotate(moves_, moves_.begin() + random.below(nextIndex(moves_)));
  for (const Move move : moves_) {
    const Index node = move.kind == Move::Kind::Choose ? move.response : lead.spot.node;
    if (move.kind == Move::Kind::Choose && entries.isDoor(node)) {
      if (!isOnWay) entries.noteDoor(entry_, node);
      continue;
    }
    const bool isDue = move.kind == Move::Kind::Advance ? !lead.hasMoved && mayPass(lead)
                                                        : tried_.insert(pairOf(node, stageOf(lead))).second;
    lead.hasMoved |= isDue;
    if (isDue) return move;
  }
  // Leaving is the quick way to keep what has been gained.
  lead.hasTriedLeaving = true;
  const bool isPassed = lead.hasMoved && moves_.front().kind == Move::Kind::Advance && simulator_.hasPlayer();
  const bool isWorthIt =
      lead.worth.beats(best_) || (lead.worth.isFresh && !lead.hasMoved) || !hasEnded_ || goal_ != nullptr;
  return isWorthIt && !isPassed ? std::optional(leave) : std::nullopt;
}

void Look::tryOutcomes(Index from, Move move) {
  const uint64_t key = pairOf(leads_[from].spot.node, move.kind == Move::Kind::Choose ? move.response : move.index);
  ScriptedStandIn& standIn = simulator_.standIn;
  std::vector<uint32_t> outcomes;
  for (size_t tries = 0; tries < kOutcomesInOrder + kOutcomesAtRandom && !loops_.contains(key); ++tries) {
    const bool isAtRandom = tries >= kOutcomesInOrder;
    standIn.fallback = isAtRandom ? ScriptedStandIn::Fallback::AnyOutcome : ScriptedStandIn::Fallback::FirstOutcome;
    const Spot spot = simulator_.play(leads_[from].spot, move, isAtRandom ? std::span<const uint32_t>() : outcomes);
    standIn.fallback = ScriptedStandIn::Fallback::FirstOutcome;
    turns += move.isTurn() ? 1 : 0;
    if (simulator_.fault && simulator_.fault->code == "silent-loop") loops_.insert(key);
    const bool hasMore = standIn.nextOutcomes(outcomes) || isAtRandom;
    if (note(from, move, spot) && !isAtRandom) tries = 0;
    if (!hasMore || setup_.budget.isSpent()) return;
  }
}

bool Look::note(Index from, Move move, Spot spot) {
  if (simulator_.isVoid) {
    leads_[from].mustGoOn = true;
    return false;
  }
  const Index index = nextIndex(leads_);
  leads_.push_back({spot, from, move, simulator_.standIn.outcomes()});
  const size_t doors = leads_[from].doorsPassed;
  leads_[index].doorsPassed = doors + (doors < way_.doors.size() && move.response == way_.doors[doors] ? 1 : 0);
  bool isNew = false;
  Index passed = kNone;
  for (const Index node : simulator_.entered) {
    isNew |= std::exchange(isSeen_[node], 1) == 0;
    if (node == setup_.wanted && wayToWanted == kNone) wayToWanted = keep(index);
    const Index conversation = setup_.story->nodes[node].conversation;
    const bool isPastDoors = leads_[index].doorsPassed == way_.doors.size() && !entries.isDoor(node);
    if (isPastDoors && std::exchange(passed, conversation) != conversation) entries.noteVisit(entry_, conversation);
  }
  if (isNew) deadline_ = setup_.budget.movesSpent() + kPatience;
  if (spot.node == kNone && move.kind != Move::Kind::Leave) findings_.noteEnding(way_.conversation);
  if (simulator_.fault) noteFault(index);

  const size_t known = spots_.size();
  if (spots_.intern(spot) < known) return isNew;
  const Spot first = leads_[0].spot;
  Worth worth = appraiser_.appraise(first.state, spot.state, spot.node == kNone);
  if (spot.node != kNone) {
    leads_[index].worth = worth;
    if (goal_ != nullptr && goal_->traps != nullptr && !worth.isLost && !goal_->isMet() && goal_->traps->isCaught(spot))
      goal_->traps->report(plays_.trailOf(keep(index)));
    if (!worth.isLost || isNew) queue_.emplace(!worth.harms, ~worth.distance, worth.gain, index);
    return isNew;
  }
  hasEnded_ = true;
  // A talk that waits to be picked up hides the beginning of its conversation.
  if (simulator_.countLeftTalks(spot) < simulator_.countLeftTalks(first)) ++worth.gain;
  if (worth.urge() != Worth::Urge::Never || worth.isFresh) endings_.push_back({index, worth});
  if (worth.beats(best_)) best_ = worth;
  return isNew;
}

void Look::noteFault(Index lead) {
  const Diagnostic fault = *simulator_.fault;
  if (!findings_.wantsFailure(fault)) return;
  const auto arrives = [&](Spot /*spot*/) { return simulator_.fault && isSameProblem(*simulator_.fault, fault); };
  findings_.addFailure(fault, shorten(plays_.trailOf(keep(lead)), simulator_, arrives), simulator_);
}

}  // namespace palaver
