#include "runtime/stepping/driver.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "runtime/stepping/leaving.h"

namespace palaver {

Policy Policy::of(const Story& story, Index conversation) {
  if (conversation == kNone || !story.conversations[conversation].isRoutine()) return {};
  const NpcProfile& lead = story.npcs[story.routines[story.conversations[conversation].routine].lead];
  return {.hasPlayer = false, .hasStage = false, .defaultSpeaker = story.characters.find(story.view(lead.id))};
}

Status findStart(const Context& context, Index conversation, Index& node) {
  // A routine always begins with its own condition.
  node = context.story->conversations[conversation].start;
  if (context.story->conversations[conversation].isRoutine()) return {};
  return context.state.nextStarts.find(*context.story, conversation, node);
}

void Driver::begin(Index node, Policy policy) {
  runner_.begin(node);
  repeated_ = kNone;
  policy_ = policy;
  first_ = node;
  firstCount_ = context_.state.mark(node).count;
  hasPlayed_ = false;
  letGameAct();
}

void Driver::resume(const Cursor& cursor, Policy policy) {
  forgetLine();
  EffectLog log = std::move(runner_.log);
  runner_.begin(kNone);
  runner_.cursor = cursor;
  runner_.log = std::move(log);
  policy_ = policy;
  hasPlayed_ = true;
}

void Driver::resumeAtLine(Index node, const std::span<const Index>& callers, const std::span<const Offer>& offers,
                          const std::span<const InlineAction>& actions, Policy policy) {
  runner_.begin(node);
  runner_.cursor.phase = Phase::Show;
  runner_.cursor.callers.assign(callers.begin(), callers.end());
  runner_.offers.assign(offers.begin(), offers.end());
  inlineActions_.assign(actions.begin(), actions.end());
  policy_ = policy;
  waitAtLine();
}

Halt Driver::runFrom(const Bookmark& bookmark, Policy policy) {
  resume(bookmark.cursor, policy);
  runner_.log = bookmark.log;
  repeated_ = bookmark.isRepeat ? bookmark.askAgain : kNone;
  if (bookmark.cursor.phase != Phase::Show && bookmark.askAgain == kNone) return run();
  const Random latest = std::exchange(context_.state.random, bookmark.cursor.randomAtLine);
  const Halt halt = run();
  context_.state.random = latest;
  return halt;
}

void Driver::keepWaiting(const Bookmark& bookmark, Policy policy) {
  const Story& story = *context_.story;
  const bool wasLeaving = isLeaving();
  resume(bookmark.cursor, policy);
  runner_.isLeaving = wasLeaving;
  runner_.log = bookmark.log;
  awaited_.effect = bookmark.askAgain;
  awaited_.variable = kNone;
  awaited_.place = story.nodes[cursor().node].place;
  if (bookmark.askAgain == kNone) return;
  awaited_.variable = story.effects[bookmark.askAgain].variable;
  if (!takeOut(bookmark.askAgain, runner_.log.owed)) runner_.log.skips.push_back(bookmark.askAgain);
}

Bookmark& Driver::mark(Progress& progress, const std::string_view& conversation) const {
  Bookmark& bookmark = progress.bookmarks.emplace_back();
  bookmark.conversation = conversation;
  bookmark.cursor = cursor();
  bookmark.log = runner_.log;
  if (cursor().phase != Phase::Show) bookmark.cursor.randomAtLine = context_.state.random;
  if (waiting_ != Waiting::Host) return bookmark;

  bookmark.action = awaited_.fixedName;
  const bool isUnsent = awaited_.effect != kNone && std::erase_if(progress.unsent, [&](const ActionEvent& action) {
                                                      return action.ticket == awaited_.ticket;
                                                    }) > 0;
  if (awaited_.variable == kNone && !isUnsent) return bookmark;
  bookmark.askAgain = awaited_.effect;
  bookmark.isRepeat = awaited_.isRepeat || !isUnsent;
  bookmark.cursor.randomAtLine = awaited_.random;
  takeOut(awaited_.effect, bookmark.log.passed);
  if (takeOut(awaited_.effect, bookmark.log.skips)) return bookmark;
  Cursor& own = bookmark.cursor;
  const bool isAmongEffects = own.phase == Phase::Enter || own.phase == Phase::Dismiss;
  if (isAmongEffects && own.effectsDone > 0 &&
      effectsAt(*context_.story, own.node, own.phase).first + own.effectsDone - 1 == awaited_.effect) {
    --own.effectsDone;
  } else {
    bookmark.log.owed.push_back(awaited_.effect);
  }
  return bookmark;
}

Halt Driver::run() {
  // One of the game's functions may look at the line meanwhile, and after a reload the story that held it is gone.
  forgetLine();
  Halt halt = runToHalt();
  if (context_.fault.isRaised()) {
    outbox_.events.emplace_back(ErrorEvent{context_.fault.take(*context_.story)});
    halt = Halt::Fault;
  }
  // An NPC that found nothing to say has not used up its `once`.
  if (halt == Halt::End && !hasPlayed_ && !policy_.hasPlayer) context_.state.touch(first_).count = firstCount_;
  if (halt != Halt::End && halt != Halt::Fault) return halt;
  const bool hasLeft = halt == Halt::End && isLeaving();
  abandon();
  return hasLeft ? Halt::Left : halt;
}

Halt Driver::runToHalt() {
  if (std::exchange(hasLeftAtMenu_, false) && isLeaving()) return Halt::Left;
  for (;;) {
    const Runner::Stop stop = runner_.run(context_);
    announceChanges(context_, outbox_);
    if (stop == Runner::Stop::End || stop == Runner::Stop::Fault) return Halt::End;
    if (stop == Runner::Stop::Loop) return Halt::Left;
    if (stop == Runner::Stop::Line) break;
    if (const std::optional<Halt> halt = handOver(runner_.effect())) return *halt;
  }
  randomAtText_ = context_.state.random;
  present();
  waitAtLine();
  if (!isLeaving()) return Halt::Line;
  // A loop may be too long to be searched for.
  if (++linesPassed_ > context_.story->nodes.size() + limits::kNestedCalls) return Halt::Left;
  leave();
  delay_ = 0;
  return Halt::Delay;
}

bool Driver::canLeave() const {
  const auto isLeavable = [&](Index node) { return node != kNone && context_.story->nodes[node].isLeavable; };
  return isLeavable(cursor().node) && std::ranges::all_of(cursor().callers, isLeavable);
}

void Driver::leave() {
  if (!std::exchange(runner_.isLeaving, true)) linesPassed_ = 0;
  if (waiting_ == Waiting::Advance) advance();
  hasLeftAtMenu_ = waiting_ == Waiting::Choice && reveal(UINT32_MAX);
}

bool Driver::finishLeaving(Index conversation) {
  const Cursor left = cursor();
  // The next visit goes by the counts as they are once this one is over.
  abandon();
  Index start = kNone;
  return left.node != kNone && conversation != kNone && findStart(context_, conversation, start).ok() &&
         wouldLose(context_, start, left);
}

void Driver::abandon() {
  runner_.abandon(context_);
  forget();
}

void Driver::forget() {
  runner_.begin(kNone);
  forgetLine();
  waiting_ = Waiting::Nothing;
}

void Driver::forgetLine() {
  line_ = {};
  speaker_ = nullptr;
  choices_.clear();
  inlineActions_.clear();
}

void Driver::waitAtLine() {
  // With every response locked, the player reads why and goes on.
  const bool asks = policy_.hasPlayer && std::ranges::any_of(runner_.offers, &Offer::enabled);
  waiting_ = asks ? Waiting::Choice : Waiting::Advance;
  hasPlayed_ = true;
}

Index Driver::speakerOf(Index node) const {
  const Index written = context_.story->nodes[node].speaker;
  if (written != kDefaultSpeaker) return written;
  if (!policy_.hasStage) return policy_.defaultSpeaker;
  const std::optional<std::string_view>& directed = context_.state.stage.scene.defaultSpeaker;
  return directed ? context_.story->characters.find(*directed) : kNone;
}

bool Driver::present() {
  const Index node = runner_.cursor.node;
  const Index speaker = speakerOf(node);
  // With no player, the responses never show.
  const std::span<const Offer> shown = offers().first(policy_.hasPlayer ? runner_.offers.size() : 0);
  if (const StandIn* standIn = context_.standIn; standIn != nullptr && !standIn->needsText(node, speaker)) {
    if (std::ranges::none_of(shown, [&](Offer offer) { return standIn->needsText(offer.response, kNone); }))
      return true;
  }
  speaker_ = castOf(speaker, context_);
  line_ = presenter_.line(node, speaker_);
  for (const Offer offer : shown) choices_.push_back(presenter_.choice(offer));
  for (const Cue& cue : line_.cues) {
    if (cue.kind == Cue::Kind::Action) inlineActions_.push_back({cue.offset, cue.effect});
  }
  return !context_.fault.isRaised();
}

bool Driver::presentAgain() {
  forgetLine();
  const Random afterLine = std::exchange(context_.state.random, randomAtText_);
  const bool isSound = present();
  context_.state.random = afterLine;
  return isSound;
}

bool Driver::offerAgain() {
  const Random latest = std::exchange(context_.state.random, cursor().randomAtLine);
  runner_.offer(context_);
  context_.state.random = latest;
  waitAtLine();
  return presentAgain();
}

uint32_t Driver::timeLimit() const {
  return waiting_ == Waiting::Choice ? context_.story->deliveryOf(runner_.cursor.node).timeLimit : 0;
}

Index Driver::defaultOffer() const {
  const Index wanted = context_.story->deliveryOf(runner_.cursor.node).defaultResponse;
  const auto offer = std::ranges::find_if(runner_.offers, [&](Offer listed) {
    return listed.enabled && (!policy_.hasPlayer || listed.response == wanted);
  });
  return offer == runner_.offers.end() ? kNone : static_cast<Index>(offer - runner_.offers.begin());
}

void Driver::advance() {
  if (!policy_.hasPlayer) letGameAct();
  choose(defaultOffer());
}

void Driver::choose(Index offer) {
  if (!reveal(UINT32_MAX)) return;
  if (offer == kNone) return runner_.dismiss();
  runner_.choose(runner_.offers[offer].response, context_.state);
}

bool Driver::reveal(uint32_t offset) {
  uint32_t& fired = runner_.cursor.actionsFired;
  while (fired < inlineActions_.size() && inlineActions_[fired].offset <= offset && !context_.fault.isRaised()) {
    const Index effect = inlineActions_[fired++].effect;
    if (runner_.comeTo(effect, context_)) send(actionOf(context_.story->effects[effect]), 0);
  }
  return !context_.fault.isRaised();
}

ActionEvent Driver::actionOf(const Effect& effect) {
  if (context_.standIn == nullptr || context_.standIn->needsArguments(effect)) return presenter_.action(effect);
  return {.name = std::string(nameOf(effect, *context_.story))};
}

void Driver::send(ActionEvent action, uint32_t ticket) {
  if (changesGame(*context_.story, action.name)) context_.state.journal.changedGame = true;
  action.ticket = ticket;
  if (!context_.fault.isRaised()) outbox_.events.emplace_back(std::move(action));
}

uint32_t Driver::await(Index index, const std::string_view& name, Random random) {
  const Effect& effect = context_.story->effects[index];
  awaited_ = {++outbox_.ticket,
              std::string(nameOf(effect, *context_.story)),
              std::string(name),
              effect.variable,
              effect.place,
              random,
              index};
  waiting_ = Waiting::Host;
  return awaited_.ticket;
}

std::optional<Halt> Driver::handOver(Index index) {
  const Effect& effect = context_.story->effects[index];
  const Random random = context_.state.random;
  if (effect.kind == EffectKind::Stage) {
    if (!policy_.hasStage) return std::nullopt;
    await(index, "", random);
    awaited_.isAction = false;
    return Halt::Directions;
  }
  hasPlayed_ = true;
  ActionEvent action = actionOf(effect);
  if (isLeaving() && isWord(action.name, kWaitAction)) return std::nullopt;
  if (!policy_.hasPlayer && isWord(action.name, kWaitAction)) {
    delay_ = action.arguments.empty() ? 0 : 1000 * action.arguments.front().number;
    waiting_ = Waiting::Nothing;
    letGameAct();
    return Halt::Delay;
  }
  const uint32_t ticket = policy_.hasPlayer || effect.variable != kNone ? await(index, action.name, random) : 0;
  if (index == repeated_) {
    action.isRepeat = awaited_.isRepeat = true;
    repeated_ = kNone;
  }
  send(std::move(action), ticket);
  return ticket != 0 ? std::optional(Halt::Action) : std::nullopt;
}

std::span<const Direction> Driver::directions() const {
  return context_.story->effects[awaited_.effect].parts.of(context_.story->directions);
}

void Driver::finishAction(const Value& result) {
  // A stand-in goes by the name as it is written, so that a search need not work names out.
  if (awaited_.isAction && changesGame(*context_.story, awaited_.fixedName)) letGameAct();
  if (awaited_.variable == kNone) return;
  const bool standsIn = context_.standIn != nullptr && result.type == Type::None;
  context_.evaluator.assign(awaited_.variable,
                            standsIn ? context_.standIn->resultOf(awaited_.fixedName, awaited_.variable) : result,
                            awaited_.place);
}

void Driver::failAction(const std::string_view& reason) {
  context_.fault.raise("action-failed", awaited_.place,
                       awaited_.isAction ? "The action {q} failed: {}" : "The stage{} failed: {}",
                       {awaited_.name, reason});
}

void Driver::letGameAct() {
  if (context_.standIn != nullptr) context_.standIn->gameActed();
}

}  // namespace palaver
