#include "runtime/talk.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace palaver {

void Talk::start(Index conversation) {
  stop(EndReason::Replaced);
  const Conversation& started = context_.story->conversations[conversation];
  open(started.key);
  runner_.begin(started.start);
  play();
}

Status Talk::advance() {
  if (waiting_ != Waiting::Advance) return refuse("advance()");
  runner_.dismiss();
  play();
  return {};
}

Status Talk::choose(double index) {
  if (waiting_ != Waiting::Choice) return refuse("choose()");
  const auto count = static_cast<double>(choices_.size());
  if (!(index >= 0 && index < count) || index != std::trunc(index)) {
    return {"unknown-choice",
            {"There is no response ", formatNumber(index), ". Pick from 0 to ", formatNumber(count - 1), "."}};
  }
  const auto picked = static_cast<size_t>(index);
  const Choice& choice = choices_[picked];
  if (!choice.enabled) return {"locked-choice", {"The response ", quote(choice.text), " is locked."}};
  history_.noteChoice(choice.text);
  runner_.choose(runner_.offers()[picked].response, context_.state);
  play();
  return {};
}

Status Talk::refuse(std::string_view call) const {
  constexpr std::array<std::string_view, 4> kReasons{
      "no conversation is open. Call start() first.",
      "there is no response to pick. Call advance().",
      "the line has responses. Call choose().",
      "the story is waiting for the game to finish an action.",
  };
  return {"wrong-call", {call, " cannot be used now: ", kReasons[static_cast<size_t>(waiting_)]}};
}

void Talk::finishAction(uint32_t ticket, const Value& result) {
  if (!awaits(ticket)) return;
  if (awaited_.variable != kNone) context_.assign(awaited_.variable, result, awaited_.place);
  play();
}

void Talk::failAction(uint32_t ticket, std::string_view reason) {
  if (!awaits(ticket)) return;
  context_.fail("action-failed", awaited_.place, {"The action ", quote(awaited_.name), " failed: ", reason});
  play();
}

void Talk::stop(EndReason reason) {
  if (!open_) return;
  runner_.abandon(context_);
  close(reason);
}

bool Talk::back() {
  if (!canGoBack()) return false;
  runner_.cursor = history_.goBack(context_.state);
  play(true);
  return true;
}

void Talk::noteOutsideChange() {
  history_.seal(context_.state);
  presenter_.announceChanges();
}

void Talk::restore(std::optional<Bookmark> bookmark) {
  history_.clear();
  if (open_) close(EndReason::Replaced);
  presenter_.announceChanges();
  if (!bookmark) return;
  open(bookmark->conversation);
  runner_.begin(kNone);
  runner_.cursor = std::move(bookmark->cursor);
  playAgain();
}

void Talk::reload(std::optional<Bookmark> bookmark) {
  noteOutsideChange();
  if (!open_) return;
  if (!bookmark) return close(EndReason::Removed);
  context_.state.keepJournal = true;
  conversation_ = bookmark->conversation;
  runner_.cursor = std::move(bookmark->cursor);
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
  context_.state.keepJournal = false;
  noteOutsideChange();
  outbox_.events.emplace_back(EndEvent{conversation_, reason});
  outbox_.events.emplace_back(ResumeEvent{});
}

void Talk::play(bool again) {
  const Halt halt = runner_.run(context_);
  presenter_.announceChanges();
  if (halt == Halt::Line) showLine(again);
  if (halt == Halt::Effect) fireAction();
  if (context_.failed()) {
    outbox_.events.emplace_back(ErrorEvent{*std::exchange(context_.fault, std::nullopt)});
    stop(EndReason::Error);
  } else if (halt == Halt::End) {
    close(EndReason::Finished);
  }
}

void Talk::playAgain() {
  if (runner_.cursor.phase != Phase::Show) return play();
  const Random afterLine = std::exchange(context_.state.random, runner_.cursor.randomAtLine);
  play(true);
  context_.state.random = afterLine;
}

void Talk::showLine(bool again) {
  const Index node = runner_.cursor.node;
  LineEvent line = presenter_.line(node);
  line.again = again;
  choices_.clear();
  choiceText_.clear();
  for (const Offer offer : runner_.offers()) {
    Choice& choice = choices_.emplace_back(presenter_.choice(offer));
    if (!context_.story->logicOf(offer.response).text.empty()) choice.text = choiceText_.keep(choice.text);
  }
  if (context_.failed()) return;

  history_.add(line, runner_.cursor, context_.state);
  if (context_.story->nodes[node].hasText()) outbox_.events.emplace_back(line);
  if (!choices_.empty()) outbox_.events.emplace_back(ChoicesEvent{choices_});
  // With every response locked, the player reads why and goes on.
  waiting_ = std::ranges::any_of(choices_, &Choice::enabled) ? Waiting::Choice : Waiting::Advance;
}

void Talk::fireAction() {
  const Story& story = *context_.story;
  const Effect& effect = runner_.effect(story);
  ActionEvent action = presenter_.action(effect);
  if (context_.failed()) return;
  const Index profile = story.actions.find(action.name);
  if (profile == kNone || story.actions[profile].changesGame) history_.seal(context_.state);
  action.ticket = ++ticket_;
  awaited_ = {action.name, effect.variable, effect.place};
  waiting_ = Waiting::Host;
  outbox_.events.emplace_back(std::move(action));
}

}  // namespace palaver
