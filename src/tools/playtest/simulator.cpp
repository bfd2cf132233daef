#include "tools/playtest/simulator.h"

#include <algorithm>
#include <utility>

#include "tools/playtest/starts.h"

namespace palaver {
namespace {

constexpr size_t kWorkAFault = 64;
constexpr size_t kMostRestarts = 12;
// The numbers that every situation begins with.
constexpr size_t kHeader = 6;

}  // namespace

PlaytestSetup::PlaytestSetup(std::shared_ptr<const Story> played, const HostValues& host, Budget budget)
    : story(std::move(played)),
      host(host),
      relevance(*story),
      budget(std::move(budget)),
      starts(findStarts(*story, host)),
      rotating(story->groups.size()),
      reached(story->nodes.size()) {}

void PlaytestSetup::learnRotations(const ScriptedStandIn& standIn) {
  if (!standIn.foundRotation) return;
  rotating = standIn.rotated;
  // Each discovery means starting again, so after a few every group that could rotate is taken to.
  if (++rotationsLearnt == kMostRestarts) rotateAll();
}

void PlaytestSetup::rotateAll() {
  for (Index index = 0; index < rotating.size(); ++index)
    rotating[index] = relevance.mayRotate(story->groups[index]) ? 1 : 0;
}

Simulator::Simulator(PlaytestSetup& setup)
    : setup_(setup),
      story_(*setup.story),
      context_(setup.story, {}),
      standIn(context_, setup.relevance, setup.host),
      states_(context_, setup.relevance, standIn, setup.rotating),
      driver_(context_, outbox_) {
  standIn.rotated = setup.rotating;
  situations_.intern({});
}

// A situation is a run of numbers: whether there is a player, the default speaker, how many callers and inline actions
// there are, the conversation that was started, the talks that were left, the callers and the actions, and then each
// offer as twice its response plus whether it is open.
void Simulator::unpack(Spot spot) {
  offers_.clear();
  actions_.clear();
  leftTalks_ = 0;
  if (spot.situation == 0) {
    if (spot.node == kNone) return;
    origin_ = story_.nodes[spot.node].conversation;
    const Range responses = story_.nodes[spot.node].responses;
    for (Index response = responses.first; response < responses.end(); ++response) offers_.push_back({response, true});
    return driver_.resumeAtLine(spot.node, {}, offers_, {}, {.hasStage = false});
  }
  situations_.read(spot.situation, packed_);
  origin_ = packed_[4];
  leftTalks_ = packed_[5];
  if (spot.node == kNone) return;
  const auto callers = std::span(packed_).subspan(kHeader, packed_[2]);
  const auto actions = std::span(packed_).subspan(kHeader + callers.size(), packed_[3]);
  for (const Index effect : actions) actions_.push_back({0, effect});
  for (const Index offer : std::span(packed_).subspan(kHeader + callers.size() + actions.size()))
    offers_.push_back({offer / 2, offer % 2 == 1});
  driver_.resumeAtLine(spot.node, callers, offers_, actions_, {packed_[0] == 1, false, packed_[1]});
}

Index Simulator::packSituation(bool atLine) {
  if (!atLine) {
    packed_ = {0, 0, 0, 0, kNone, leftTalks_};
    return leftTalks_ == 0 ? 0 : situations_.intern(packed_);
  }
  // Where nothing is remembered, leaving can change nothing.
  const Index own = story_.nodes[driver_.cursor().node].conversation;
  const Index origin = states_.isStateless() ? own : origin_;
  const std::span<const Offer> offers = driver_.offers();
  // Those of a line that is picked up have fired already.
  const std::span<const InlineAction> actions =
      driver_.cursor().actionsFired == 0 ? driver_.inlineActions() : std::span<const InlineAction>();
  const std::vector<Index>& callers = driver_.cursor().callers;
  const Policy& policy = driver_.policy();
  const bool allOpen = offers.size() == story_.nodes[driver_.cursor().node].responses.count &&
                       std::ranges::all_of(offers, &Offer::enabled);
  if (allOpen && callers.empty() && actions.empty() && policy.hasPlayer && origin == own && leftTalks_ == 0) return 0;
  packed_ = {
      policy.hasPlayer ? 1U : 0U, policy.defaultSpeaker, nextIndex(callers), nextIndex(actions), origin, leftTalks_};
  packed_.insert(packed_.end(), callers.begin(), callers.end());
  for (const InlineAction action : actions) packed_.push_back(action.effect);
  for (const Offer offer : offers) packed_.push_back((offer.response * 2) + (offer.enabled ? 1 : 0));
  return situations_.intern(packed_);
}

void Simulator::listMoves(Spot spot, std::vector<Move>& moves) {
  moves.clear();
  if (spot.node == kNone) {
    for (const Index conversation : setup_.starts) moves.push_back({Move::Kind::Start, conversation});
    return;
  }
  unpack(spot);
  if (driver_.waiting() == Waiting::Advance) moves.push_back({Move::Kind::Advance});
  for (Index index = 0; driver_.waiting() == Waiting::Choice && index < offers_.size(); ++index) {
    if (offers_[index].enabled) moves.push_back({Move::Kind::Choose, index, offers_[index].response});
  }
  if (driver_.timeLimit() > 0 && driver_.defaultOffer() == kNone) moves.push_back({Move::Kind::TimeOut});
  moves.push_back({Move::Kind::Leave});
  setup_.budget.work(offers_.size() / 2);
}

bool Simulator::readSituation(Spot spot, std::vector<Index>& callers) {
  unpack(spot);
  callers = driver_.cursor().callers;
  return hasPlayer();
}

size_t Simulator::countLeftTalks(Spot spot) {
  unpack(spot);
  situations_.read(leftTalks_, packed_);
  return packed_.size();
}

// A left talk is a run of numbers: its conversation, its node, its phase and its callers.
void Simulator::start(Index conversation, Index node) {
  // Nothing on the stage can change the way that a story goes.
  Policy policy = Policy::of(story_, conversation);
  policy.hasStage = false;
  driver_.begin(node, policy);
  origin_ = conversation;
  std::vector<Index> talks;
  situations_.read(leftTalks_, talks);
  const auto own = std::ranges::find_if(talks, [&](Index talk) {
    situations_.read(talk, packed_);
    return packed_[0] == conversation;
  });
  if (own == talks.end()) return;
  driver_.resume({.node = packed_[1],
                  .phase = static_cast<Phase>(packed_[2]),
                  .callers = {packed_.begin() + 3, packed_.end()},
                  .actionsFired = packed_[2] == static_cast<Index>(Phase::Show) ? UINT32_MAX : 0},
                 policy);
  talks.erase(own);
  leftTalks_ = situations_.intern(talks);
}

void Simulator::finishLeaving() {
  const Cursor& cursor = driver_.cursor();
  packed_ = {origin_, cursor.node, static_cast<Index>(cursor.phase)};
  packed_.insert(packed_.end(), cursor.callers.begin(), cursor.callers.end());
  // Finding out whether it would lose anything clears a mark for each node.
  setup_.budget.work(Budget::kWorkAMove + (story_.nodes.size() / 256));
  if (!driver_.finishLeaving(states_.isStateless() ? kNone : origin_)) return;
  std::vector<Index> talks;
  situations_.read(leftTalks_, talks);
  talks.push_back(situations_.intern(packed_));
  std::ranges::sort(talks);
  leftTalks_ = situations_.intern(talks);
}

bool Simulator::makeMove(Spot from, Move move) {
  unpack(from);
  if (move.kind == Move::Kind::Start) {
    // A next act that is not loaded leaves nothing to start.
    Index node = kNone;
    if (!findStart(context_, move.index, node).ok()) return false;
    start(move.index, node);
    return true;
  }
  switch (move.kind) {
    case Move::Kind::Choose: driver_.choose(move.index); break;
    case Move::Kind::Leave:
      isVoid = !driver_.canLeave();
      if (isVoid) return false;
      // A bark or a talk between NPCs is simply cut off.
      driver_.policy().hasPlayer ? driver_.leave() : driver_.abandon();
      break;
    default: driver_.advance();
  }
  return true;
}

bool Simulator::runToLine() {
  for (;;) {
    outbox_.events.clear();
    switch (driver_.run()) {
      case Halt::Line: return true;
      case Halt::Left: finishLeaving(); return false;
      case Halt::End: return false;
      case Halt::Fault:
        fault = std::get<ErrorEvent>(outbox_.events.back()).diagnostic;
        setup_.budget.work(kWorkAFault);
        return false;
      // The stand-in gives the result.
      case Halt::Action:
      case Halt::Directions: driver_.finishAction({}); break;
      case Halt::Delay:
        isVoid = leavesLate && driver_.isLeaving();
        if (isVoid) return false;
    }
  }
}

Spot Simulator::play(Spot from, Move move, std::span<const uint32_t> outcomes) {
  fault.reset();

  isVoid = false;
  states_.load(from.state);
  standIn.begin(outcomes);
  const bool atLine = makeMove(from, move) && runToLine();
  // It has come to a line that cannot be left, just as reading on would.
  isVoid |= atLine && move.kind == Move::Kind::Leave;
  // The game acts before the next start anyway, so what it did before tells no two states apart.
  if (!atLine) standIn.gameActed();
  entered.clear();
  for (const Journal::MarkBefore& change : context_.state.journal.marks) {
    if (change.index < story_.nodes.size() && !isVoid) entered.push_back(change.index);
  }
  for (const Offer offer : driver_.offers()) {
    if (atLine && offer.enabled && hasPlayer() && !isVoid) entered.push_back(offer.response);
  }
  for (const Index node : entered) setup_.reached[node] = 1;
  setup_.budget.work(Budget::kWorkAMove + entered.size() + std::exchange(context_.evaluator.work, 0));
  return {states_.capture(), atLine ? driver_.cursor().node : kNone, packSituation(atLine)};
}

}  // namespace palaver
