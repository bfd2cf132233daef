#include "tools/playtest/simulator.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"

namespace palaver {
namespace {

constexpr size_t kStepsAMove = 8;
constexpr size_t kFileBytesAMove = 500;
constexpr size_t kLeastCostOfFault = 4;
constexpr size_t kMostRestarts = 12;

Context contextFor(std::shared_ptr<const Story> story) {
  Context context({});
  context.state = State(*story, {});
  context.story = std::move(story);
  return context;
}

}  // namespace

Playbook::Playbook(std::shared_ptr<const Story> played, const HostValues& host)
    : story(std::move(played)),
      host(host),
      relevance(*story),
      rotating(story->groups.size()),
      reached(story->nodes.size()) {
  for (const SourceFile& file : story->files)
    costOfFault = std::max(costOfFault, kLeastCostOfFault + (file.text().size() / kFileBytesAMove));
  // The conversation of a bark or a talk begins only through its routine, which has a say in when.
  std::vector<uint8_t> isAmbient(story->conversations.items.size());
  for (const Routine& routine : story->routines) {
    const Index link = story->logicOf(routine.start).link;
    if (link != kNone && story->links[link].target != kNone)
      isAmbient[story->nodes[story->links[link].target].conversation] = 1;
  }
  std::vector<uint8_t> isNamed(isAmbient.size());
  for (const Index conversation : host.starts) isNamed[conversation] = 1;
  for (const NpcProfile& npc : story->npcs.items) {
    const Index own = story->conversations.find(npc.conversation.empty() ? npc.id : npc.conversation);
    if (own != kNone) isNamed[own] = 1;
  }
  for (Index index = 0; index < isNamed.size(); ++index) {
    if (isNamed[index] != 0 || story->conversations[index].hidden || (host.starts.empty() && isAmbient[index] == 0))
      starts.push_back(index);
  }
}

void Playbook::learnRotations(const StandIn& standIn) {
  if (!standIn.foundRotation) return;
  rotating = standIn.rotated;
  // Each discovery means starting again, so after a few every group that could rotate is taken to.
  if (++rotationsLearnt < kMostRestarts) return;
  for (Index index = 0; index < rotating.size(); ++index)
    rotating[index] = relevance.mayRotate(story->groups[index]) ? 1 : 0;
}

Simulator::Simulator(Playbook& playbook)
    : playbook_(playbook),
      story_(*playbook.story),
      context_(contextFor(playbook.story)),
      standIn(context_, playbook.relevance, playbook.host),
      worlds_(context_, playbook.relevance, standIn, playbook.rotating),
      presenter_(context_) {
  standIn.rotated = playbook.rotating;
  situations_.intern({});
}

// A situation is the number of callers, the callers, and then each offer as twice its response plus whether it is open.
void Simulator::unpack(Spot spot) {
  runner_.begin(spot.node);
  runner_.cursor.phase = Phase::Show;
  offers_.clear();
  if (spot.node == kNone) return;
  if (spot.situation == 0) {
    const Range responses = story_.nodes[spot.node].responses;
    for (Index response = responses.first; response < responses.end(); ++response) offers_.push_back({response, true});
    return;
  }
  situations_.read(spot.situation, packed_);
  const auto callers = std::span(packed_).subspan(1, packed_.front());
  runner_.cursor.callers.assign(callers.begin(), callers.end());
  for (const Index offer : std::span(packed_).subspan(1 + callers.size()))
    offers_.push_back({offer / 2, offer % 2 == 1});
}

Index Simulator::packSituation() {
  const std::vector<Offer>& offers = runner_.offers();
  const std::vector<Index>& callers = runner_.cursor.callers;
  const bool allOpen = offers.size() == story_.nodes[runner_.cursor.node].responses.count &&
                       std::ranges::all_of(offers, &Offer::enabled);
  if (allOpen && callers.empty()) return 0;
  packed_.assign(1, nextIndex(callers));
  packed_.insert(packed_.end(), callers.begin(), callers.end());
  for (const Offer offer : offers) packed_.push_back((offer.response * 2) + (offer.enabled ? 1 : 0));
  return situations_.intern(packed_);
}

void Simulator::listMoves(Spot spot, std::vector<Move>& moves) {
  moves.clear();
  if (spot.node == kNone) {
    for (const Index conversation : playbook_.starts) moves.push_back({Move::Kind::Start, conversation});
    return;
  }
  unpack(spot);
  for (Index index = 0; index < offers_.size(); ++index) {
    if (!offers_[index].enabled) continue;
    moves.push_back({Move::Kind::Choose, index});
    playbook_.reached[offers_[index].response] = 1;
  }
  const Delivery& delivery = story_.deliveryOf(spot.node);
  const auto isDefault = [&](Offer offer) { return offer.enabled && offer.response == delivery.defaultResponse; };
  if (moves.empty()) {
    moves.push_back({Move::Kind::Advance});
  } else if (delivery.timeLimit > 0 && std::ranges::none_of(offers_, isDefault)) {
    moves.push_back({Move::Kind::TimeOut});
  }
  moves.push_back({Move::Kind::Leave});
}

Index Simulator::responseOf(Spot spot, Move move) {
  unpack(spot);
  return offers_[move.index].response;
}

// Leaving a line fires those that the typing has not.
void Simulator::tryInlineActions(Index node) {
  const Range pieces = story_.logicOf(node).text;
  for (Index index = pieces.first; index < pieces.end() && !context_.failed(); ++index) {
    const Piece& piece = story_.pieces[index];
    if (piece.kind == PieceKind::Case) index += piece.number;
    if (piece.kind == PieceKind::Action && playbook_.relevance.mayFail(story_.effects[piece.number]))
      presenter_.action(story_.effects[piece.number]);
  }
}

void Simulator::makeMove(Move move) {
  if (move.isTurn()) tryInlineActions(runner_.cursor.node);
  if (context_.failed()) return;
  switch (move.kind) {
    case Move::Kind::Start: {
      // A next act that is not loaded leaves nothing to start.
      Index node = kNone;
      if (findStart(context_, move.index, node).ok()) runner_.begin(node);
      return;
    }
    case Move::Kind::Choose: return runner_.choose(offers_[move.index].response, context_.state);
    case Move::Kind::Leave: return runner_.abandon(context_);
    default: return runner_.dismiss();
  }
}

void Simulator::carryOut(const Effect& effect) {
  if (effect.kind != EffectKind::Action) return;
  if (playbook_.relevance.mayFail(effect)) presenter_.action(effect);
  if (context_.failed()) return;
  const std::string_view name = nameOf(effect, story_);
  if (changesGame(story_, name)) standIn.gameActed();
  if (effect.variable != kNone) context_.assign(effect.variable, standIn.resultOf(name, effect.variable), effect.place);
}

void Simulator::fillInText() {
  const Relevance& relevance = playbook_.relevance;
  const auto mayFail = [&](Offer offer) { return relevance.textMayFail(offer.response); };
  if (!relevance.textMayFail(runner_.cursor.node) && std::ranges::none_of(runner_.offers(), mayFail)) return;
  presenter_.line(runner_.cursor.node, nullptr);
  for (const Offer offer : runner_.offers()) presenter_.choice(offer);
}

bool Simulator::runToLine() {
  Halt halt = runner_.run(context_);
  for (; halt == Halt::Effect; halt = runner_.run(context_)) carryOut(runner_.effect(story_));
  if (halt == Halt::Line) fillInText();
  if (!context_.failed()) return halt == Halt::Line;
  const auto [known, isNew] = playbook_.faults.try_emplace({context_.fault.place, context_.fault.code});
  if (isNew) known->second = context_.takeFault();
  context_.forgetFault();
  fault = known->second;
  cost += isNew ? playbook_.costOfFault : kLeastCostOfFault;
  runner_.abandon(context_);
  return false;
}

Spot Simulator::play(Spot from, Move move, std::span<const uint32_t> luck) {
  if (fault) fault.reset();
  cost = 1;
  worlds_.load(from.world);
  standIn.begin(luck);
  unpack(from);
  makeMove(move);
  const bool atLine = runToLine();
  if (!atLine) standIn.gameActed();
  // A step with no id leaves no mark, so a silent loop's are not all in the journal.
  const size_t steps =
      fault && fault->code == "silent-loop" ? limits::kSilentSteps : context_.state.journal.marks.size();
  cost += steps / kStepsAMove;
  for (const Journal::MarkBefore& change : context_.state.journal.marks) {
    if (change.index < playbook_.reached.size()) playbook_.reached[change.index] = 1;
  }
  return {worlds_.capture(), atLine ? runner_.cursor.node : kNone, atLine ? packSituation() : 0};
}

}  // namespace palaver
