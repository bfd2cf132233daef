#include "runtime/talk.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace palaver {

std::string_view Talk::whereabouts() const {
  const Story& story = *context_.story;
  return open_ ? story.conversations[story.nodes[runner_.cursor.node].conversation].key : "";
}

Status Talk::start(Index conversation, Index node) {
  if (Status status = node == kNone ? findStart(context_, conversation, node) : Status(); !status.ok()) return status;
  stop(EndReason::Replaced);
  open(context_.story->conversations[conversation].key);
  if (context_.oracle != nullptr) context_.oracle->gameActed();
  runner_.begin(node);
  play();
  return {};
}

Status Talk::advance() {
  if (waiting_ != Waiting::Advance) return refuse("advance()");
  leaveLine(kNone);
  return {};
}

Status Talk::choose(double index) {
  if (waiting_ != Waiting::Choice) return refuse("choose()");
  const auto count = static_cast<double>(choices_.size());
  if (!(index >= 0 && index < count) || index != std::trunc(index)) {
    return {"unknown-choice",
            "There is no response {}. Pick from 0 to {}.",
            {formatNumber(index), formatNumber(count - 1)}};
  }
  const auto picked = static_cast<size_t>(index);
  const Choice& choice = choices_[picked];
  if (!choice.enabled) return {"locked-choice", "The response {q} is locked.", {choice.text}};
  leaveLine(static_cast<Index>(picked));
  return {};
}

uint32_t Talk::timeLimit() const {
  return waiting_ == Waiting::Choice ? context_.story->deliveryOf(runner_.cursor.node).timeLimit : 0;
}

Status Talk::timeOut() {
  if (timeLimit() == 0) return {"wrong-call", "timeOut() needs responses with a time limit."};
  const std::vector<Offer>& offers = runner_.offers();
  const auto offer =
      std::ranges::find(offers, context_.story->deliveryOf(runner_.cursor.node).defaultResponse, &Offer::response);
  leaveLine(offer != offers.end() && offer->enabled ? static_cast<Index>(offer - offers.begin()) : kNone);
  return {};
}

void Talk::leaveLine(Index choice) {
  reveal(UINT32_MAX);
  if (!open_) return;
  if (choice == kNone) {
    runner_.dismiss();
  } else {
    history_.noteChoice(choices_[choice]);
    runner_.choose(runner_.offers()[choice].response, context_.state);
  }
  play();
}

void Talk::reveal(uint32_t offset) {
  uint32_t passed = 0;
  for (const Cue& cue : line_.cues) {
    if (cue.kind != Cue::Kind::Action || ++passed <= runner_.cursor.actionsFired || cue.offset > offset) continue;
    runner_.cursor.actionsFired = passed;
    ActionEvent action = prepareAction(context_.story->effects[cue.effect]);
    if (settleFault()) return;
    outbox_.events.emplace_back(std::move(action));
  }
}

void Talk::direct(std::span<const Direction> directions) {
  stage_.direct(directions, 0, false);
  history_.seal(context_.state);
}

Status Talk::refuse(const char* call) const {
  constexpr std::array kReasons{
      "no conversation is open. Call start() first.",
      "there is no response to pick. Call advance().",
      "the line has responses. Call choose().",
      "the story is waiting for the game to finish an action.",
  };
  return {"wrong-call", "{} cannot be used now: {}", {call, kReasons[static_cast<size_t>(waiting_)]}};
}

void Talk::finishAction(uint32_t ticket, const Value& result) {
  if (!awaits(ticket)) return;
  Oracle* oracle = context_.oracle;
  if (oracle != nullptr && !awaited_.name.empty() && changesGame(*context_.story, awaited_.name)) oracle->gameActed();
  if (awaited_.variable != kNone) {
    const bool standsIn = oracle != nullptr && result.type == Type::None;
    context_.assign(awaited_.variable, standsIn ? oracle->resultOf(awaited_.name, awaited_.variable) : result,
                    awaited_.place);
  }
  play();
}

void Talk::failAction(uint32_t ticket, std::string_view reason) {
  if (!awaits(ticket)) return;
  context_.fail("action-failed", awaited_.place,
                awaited_.name.empty() ? "The stage{} failed: {}" : "The action {q} failed: {}",
                {awaited_.name, reason});
  play();
}

void Talk::stop(EndReason reason) {
  if (!open_) return;
  runner_.abandon(context_);
  stage_.strike();
  close(reason);
}

bool Talk::back() {
  if (!canGoBack()) return false;
  runner_.cursor = history_.goBack(context_.state);
  stage_.refresh();
  play(true);
  return true;
}

void Talk::noteOutsideChange() {
  history_.seal(context_.state);
  announceChanges(context_, outbox_);
}

void Talk::restore(const Bookmark* bookmark) {
  history_.clear();
  if (open_) close(EndReason::Replaced);
  announceChanges(context_, outbox_);
  if (bookmark != nullptr) open(bookmark->conversation);
  stage_.refresh();
  if (bookmark == nullptr) return;
  runner_.begin(kNone);
  runner_.cursor = bookmark->cursor;
  playAgain();
}

void Talk::reload(const Bookmark* bookmark) {
  noteOutsideChange();
  stage_.refresh();
  if (!open_) return;
  if (bookmark == nullptr) return close(EndReason::Removed);
  context_.state.keepJournal = true;
  conversation_ = bookmark->conversation;
  runner_.cursor = bookmark->cursor;
  if (waiting_ != Waiting::Host) {
    history_.dropLast();
    return playAgain();
  }
  const Story& story = *context_.story;
  awaited_.variable = kNone;
  awaited_.place = story.nodes[runner_.cursor.node].place;
  if (runner_.cursor.effectsDone == 0) return;
  const Effect& effect = runner_.effect(story);
  if (nameOf(effect, story) == awaited_.name) awaited_.variable = effect.variable;
}

void Talk::open(std::string_view conversation) {
  open_ = true;
  conversation_ = conversation;
  context_.state.keepJournal = true;
  outbox_.events.emplace_back(PauseEvent{});
}

void Talk::close(EndReason reason) {
  open_ = false;
  waiting_ = Waiting::Nothing;
  line_ = {};
  context_.state.keepJournal = false;
  noteOutsideChange();
  outbox_.events.emplace_back(EndEvent{conversation_, reason});
  outbox_.events.emplace_back(ResumeEvent{});
}

void Talk::play(bool again) {
  const Halt halt = runner_.run(context_);
  line_ = {};
  announceChanges(context_, outbox_);
  if (halt == Halt::Line) showLine(again);
  if (halt == Halt::Effect) handOver();
  if (!settleFault() && halt == Halt::End) stop(EndReason::Finished);
}

bool Talk::settleFault() {
  if (!context_.failed()) return false;
  outbox_.events.emplace_back(ErrorEvent{context_.takeFault()});
  stop(EndReason::Error);
  return true;
}

void Talk::playAgain() {
  if (runner_.cursor.phase != Phase::Show) return play();
  const Random afterLine = std::exchange(context_.state.random, runner_.cursor.randomAtLine);
  play(true);
  context_.state.random = afterLine;
}

void Talk::retell() {
  if (waiting_ != Waiting::Advance && waiting_ != Waiting::Choice) return;
  const Random afterLine = std::exchange(context_.state.random, randomAtText_);
  if (present(true)) history_.reword(line_);
  context_.state.random = afterLine;
  settleFault();
}

bool Talk::present(bool again) {
  const Index node = runner_.cursor.node;
  const Character* speaker = stage_.speakerOf(node);
  line_ = presenter_.line(node, speaker);
  line_.again = again;
  choices_.clear();
  for (const Offer offer : runner_.offers()) choices_.push_back(presenter_.choice(offer));
  if (context_.failed()) return false;

  if (context_.story->nodes[node].hasText()) {
    stage_.noteLine(speaker, line_);
    outbox_.events.emplace_back(line_);
  }
  if (!choices_.empty()) outbox_.events.emplace_back(ChoicesEvent{choices_});
  return true;
}

void Talk::showLine(bool again) {
  randomAtText_ = context_.state.random;
  if (!present(again)) return;
  history_.add(line_, runner_.cursor, context_.state);
  // With every response locked, the player reads why and goes on.
  waiting_ = std::ranges::any_of(choices_, &Choice::enabled) ? Waiting::Choice : Waiting::Advance;
}

ActionEvent Talk::prepareAction(const Effect& effect) {
  ActionEvent action = presenter_.action(effect);
  if (changesGame(*context_.story, action.name)) history_.seal(context_.state);
  return action;
}

void Talk::handOver() {
  const Story& story = *context_.story;
  const Effect& effect = runner_.effect(story);
  awaited_.name.clear();
  awaited_.variable = effect.variable;
  awaited_.place = effect.place;
  awaited_.random = context_.state.random;
  waiting_ = Waiting::Host;
  ++ticket_;
  if (effect.kind == EffectKind::Stage) {
    const Node& node = story.nodes[runner_.cursor.node];
    const bool beforeLine = runner_.cursor.phase == Phase::Enter && node.parent == kNone && node.hasText();
    return stage_.direct(effect.parts.of(story.directions), ticket_, beforeLine);
  }
  ActionEvent action = prepareAction(effect);
  action.ticket = ticket_;
  awaited_.name = action.name;
  if (!context_.failed()) outbox_.events.emplace_back(std::move(action));
}

}  // namespace palaver
