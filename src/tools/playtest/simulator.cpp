#include "tools/playtest/simulator.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "story/flow.h"

namespace palaver {
namespace {

constexpr size_t kStepsAMove = 8;
constexpr size_t kCostOfFault = 4;
constexpr size_t kMostRestarts = 12;
// The numbers that every situation begins with.
constexpr size_t kHeader = 6;

}  // namespace

PlaytestSetup::PlaytestSetup(std::shared_ptr<const Story> played, const HostValues& host)
    : story(std::move(played)),
      host(host),
      relevance(*story),
      rotating(story->groups.size()),
      reached(story->nodes.size()) {
  // The conversation of a bark or a talk begins only through its routine, which has a say in when.
  std::vector<uint8_t> isAmbient(story->conversations.items.size());
  for (const Routine& routine : story->routines) {
    const Link* link = linkOf(*story, routine.start);
    if (link != nullptr && link->target != kNone) isAmbient[story->nodes[link->target].conversation] = 1;
  }
  std::vector<uint8_t> isNamed(isAmbient.size());
  for (const Index conversation : host.starts) isNamed[conversation] = 1;
  for (const NpcProfile& npc : story->npcs.items) {
    const Index own = story->conversations.find(story->view(npc.conversation.empty() ? npc.id : npc.conversation));
    if (own != kNone) isNamed[own] = 1;
  }
  for (Index index = 0; index < isNamed.size(); ++index) {
    if (isNamed[index] != 0 || story->conversations[index].isRoutine() ||
        (host.starts.empty() && isAmbient[index] == 0))
      starts.push_back(index);
  }
}

void PlaytestSetup::learnRotations(const ScriptedStandIn& standIn) {
  if (!standIn.foundRotation) return;
  rotating = standIn.rotated;
  // Each discovery means starting again, so after a few every group that could rotate is taken to.
  if (++rotationsLearnt < kMostRestarts) return;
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
// there are, the conversation that was started, the talk that was left, the callers and the actions, and then each
// offer as twice its response plus whether it is open.
void Simulator::unpack(Spot spot) {
  offers_.clear();
  actions_.clear();
  leftTalk_ = 0;
  if (spot.situation == 0) {
    if (spot.node == kNone) return;
    origin_ = story_.nodes[spot.node].conversation;
    const Range responses = story_.nodes[spot.node].responses;
    for (Index response = responses.first; response < responses.end(); ++response) offers_.push_back({response, true});
    return driver_.resumeAtLine(spot.node, {}, offers_, {}, {.hasStage = false});
  }
  situations_.read(spot.situation, packed_);
  origin_ = packed_[4];
  leftTalk_ = packed_[5];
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
    packed_ = {0, 0, 0, 0, kNone, leftTalk_};
    return leftTalk_ == 0 ? 0 : situations_.intern(packed_);
  }
  // Where nothing is remembered, leaving can change nothing.
  const Index own = story_.nodes[driver_.cursor().node].conversation;
  const Index origin = states_.isStateless() ? own : origin_;
  const std::span<const Offer> offers = driver_.offers();
  const std::span<const InlineAction> actions = driver_.inlineActions();
  const std::vector<Index>& callers = driver_.cursor().callers;
  const Policy& policy = driver_.policy();
  const bool allOpen = offers.size() == story_.nodes[driver_.cursor().node].responses.count &&
                       std::ranges::all_of(offers, &Offer::enabled);
  if (allOpen && callers.empty() && actions.empty() && policy.hasPlayer && origin == own && leftTalk_ == 0) return 0;
  packed_ = {
      policy.hasPlayer ? 1U : 0U, policy.defaultSpeaker, nextIndex(callers), nextIndex(actions), origin, leftTalk_};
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
    if (!offers_[index].enabled) continue;
    moves.push_back({Move::Kind::Choose, index});
    setup_.reached[offers_[index].response] = 1;
  }
  if (driver_.timeLimit() > 0 && driver_.defaultOffer() == kNone) moves.push_back({Move::Kind::TimeOut});
  moves.push_back({Move::Kind::Leave});
}

Index Simulator::responseOf(Spot spot, Move move) {
  unpack(spot);
  return offers_[move.index].response;
}

// A left talk is a run of numbers: its conversation, its node, its phase and its callers.
void Simulator::start(Index conversation, Index node) {
  // Nothing on the stage can change the way that a story goes.
  Policy policy = Policy::of(story_, conversation);
  policy.hasStage = false;
  driver_.begin(node, policy);
  origin_ = conversation;
  situations_.read(leftTalk_, packed_);
  if (packed_.empty() || packed_[0] != conversation) return;
  driver_.resume({.node = packed_[1],
                  .phase = static_cast<Phase>(packed_[2]),
                  .callers = {packed_.begin() + 3, packed_.end()},
                  .actionsFired = packed_[2] == static_cast<Index>(Phase::Show) ? UINT32_MAX : 0},
                 policy);
  leftTalk_ = 0;
}

void Simulator::finishLeaving() {
  const Cursor& cursor = driver_.cursor();
  packed_ = {origin_, cursor.node, static_cast<Index>(cursor.phase)};
  packed_.insert(packed_.end(), cursor.callers.begin(), cursor.callers.end());
  if (!driver_.finishLeaving(states_.isStateless() ? kNone : origin_)) return;
  // Each talk that could be left at the same time would multiply the states.
  isVoid = leftTalk_ != 0;
  leftTalk_ = situations_.intern(packed_);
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
        cost += kCostOfFault;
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
  cost = 1;
  isVoid = false;
  states_.load(from.state);
  standIn.begin(outcomes);
  const bool atLine = makeMove(from, move) && runToLine();
  // It has come to a line that cannot be left, just as reading on would.
  isVoid |= atLine && move.kind == Move::Kind::Leave;
  // The game acts before the next start anyway, so what it did before tells no two states apart.
  if (!atLine) standIn.gameActed();
  // A step with no id leaves no mark, so a silent loop's are not all in the journal.
  const size_t steps =
      fault && fault->code == "silent-loop" ? limits::kSilentSteps : context_.state.journal.marks.size();
  cost += steps / kStepsAMove;
  for (const Journal::MarkBefore& change : context_.state.journal.marks) {
    if (change.index < setup_.reached.size()) setup_.reached[change.index] = 1;
  }
  return {states_.capture(), atLine ? driver_.cursor().node : kNone, packSituation(atLine)};
}

}  // namespace palaver
