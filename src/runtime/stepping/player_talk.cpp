#include "runtime/stepping/player_talk.h"

#include <cmath>
#include <utility>

#include "runtime/saving/save.h"

namespace palaver {

void PlayerTalk::mark(Progress& progress) const {
  if (open_) driver_.mark(progress, conversation_);
}

std::string_view PlayerTalk::currentConversation() const {
  const Story& story = *context_.story;
  return open_ ? story.keyOf(story.nodes[cursor().node].conversation) : "";
}

// A replay of the playtester's steps starts barks and talks between NPCs here, and they play as they do in bubbles.
Policy PlayerTalk::policy() const {
  return Policy::of(*context_.story, context_.story->conversations.find(conversation_));
}

Status PlayerTalk::start(Index conversation, Index node) {
  const bool mayPickUp = node == kNone;
  if (Status status = node == kNone ? findStart(context_, conversation, node) : Status(); !status.ok()) return status;
  stop(EndReason::Replaced);
  open(context_.story->keyOf(conversation));
  driver_.begin(node, policy());
  Bookmark left;
  if (mayPickUp && takeLeftTalk(*context_.story, index_, conversation_, context_.state, left)) {
    stage_.refresh();
    show(driver_.runFrom(left, policy()), false);
    return {};
  }
  play();
  return {};
}

Status PlayerTalk::advance() {
  if (waiting() != Waiting::Advance) return refuse("advance()");
  driver_.advance();
  play();
  return {};
}

Status PlayerTalk::choose(double index) {
  if (waiting() != Waiting::Choice) return refuse("choose()");
  const auto count = static_cast<double>(driver_.choices().size());
  if (!(index >= 0 && index < count) || index != std::trunc(index)) {
    return {"unknown-choice",
            "There is no response {}. Pick from 0 to {}.",
            {formatNumber(index), formatNumber(count - 1)}};
  }
  const Index response = driver_.offers()[static_cast<Index>(index)].response;

  // The menu follows variables as they are set, but nothing tells it when the game's functions would answer otherwise.
  const Story& story = *context_.story;
  if (!story.functions.items.empty() && !story.logicOf(response).condition.empty() && context_.standIn == nullptr)
    refreshMenu();
  if (!open_) return {};
  Index picked = 0;
  while (picked < driver_.offers().size() && driver_.offers()[picked].response != response) ++picked;
  if (picked == driver_.offers().size() || !driver_.offers()[picked].enabled)
    return {"locked-choice", "The response {q} is locked.", {story.textOf(response)}};
  history_.noteChoice(driver_.choices()[picked]);
  driver_.choose(picked);
  play();
  return {};
}

Status PlayerTalk::timeOut() {
  if (timeLimit() == 0) return {"wrong-call", "timeOut() needs responses with a time limit."};
  if (driver_.defaultOffer() != kNone) return choose(driver_.defaultOffer());
  driver_.advance();
  play();
  return {};
}

Status PlayerTalk::refuse(const char* call) const {
  const auto because = [call](const char* reason) {
    return Status("wrong-call", "{} cannot be used now: {}", {call, reason});
  };
  switch (waiting()) {
    case Waiting::Advance: return because("there is no response to pick. Call advance().");
    case Waiting::Choice: return because("the line has responses. Call choose().");
    case Waiting::Host: return because("the story is waiting for the game to finish an action.");
    case Waiting::Nothing: break;
  }
  return because("no conversation is open. Call start() first.");
}

void PlayerTalk::reveal(uint32_t offset) {
  if (!driver_.reveal(offset)) play();
}

void PlayerTalk::finishAction(uint32_t ticket, const Value& result) {
  if (!driver_.awaits(ticket)) return;
  driver_.finishAction(result);
  play();
}

void PlayerTalk::failAction(uint32_t ticket, const std::string_view& reason) {
  if (!driver_.awaits(ticket)) return;
  driver_.failAction(reason);
  play();
}

void PlayerTalk::stop(EndReason reason) {
  if (!open_) return;
  driver_.abandon();
  stage_.endScene();
  close(reason);
}

bool PlayerTalk::leave() {
  if (!canLeave()) return false;
  driver_.leave();
  if (waiting() != Waiting::Host) play();
  return true;
}

void PlayerTalk::finishLeaving() {
  Progress progress;
  const Bookmark& bookmark = driver_.mark(progress, conversation_);
  if (driver_.finishLeaving(context_.story->conversations.find(conversation_)))
    keepLeftTalk(*context_.story, index_, bookmark, context_.state);
  stop(EndReason::Stopped);
}

std::string PlayerTalk::describeMenu() const {
  std::string description;
  for (const Choice& choice : driver_.choices())
    description += join({choice.enabled ? "+" : "-", choice.id, choice.text, choice.reason});
  return description;
}

void PlayerTalk::refreshMenu() {
  if (!open_ || waiting() == Waiting::Host || context_.story->nodes[cursor().node].responses.empty()) return;
  const std::string before = describeMenu();
  if (!driver_.offerAgain()) return play();
  if (describeMenu() != before) outbox_.events.emplace_back(ChoicesEvent{driver_.choices()});
}

bool PlayerTalk::back() {
  if (!canGoBack()) return false;
  driver_.resume(history_.goBack(context_.state), policy());
  stage_.refresh();
  show(driver_.run(), true);
  return true;
}

void PlayerTalk::direct(const std::span<const Direction>& directions) {
  stage_.direct(directions, 0, false);
  history_.seal(context_.state);
}

void PlayerTalk::noteOutsideChange() {
  history_.seal(context_.state);
  announceChanges(context_, outbox_);
}

void PlayerTalk::restore(const Bookmark* bookmark) {
  history_.clear();
  if (open_) close(EndReason::Replaced);
  announceChanges(context_, outbox_);
  if (bookmark != nullptr) open(bookmark->conversation);
  stage_.refresh();
  if (bookmark != nullptr) playFrom(*bookmark);
}

void PlayerTalk::reload(const Bookmark* bookmark) {
  noteOutsideChange();
  stage_.refresh();
  if (!open_) return;
  if (bookmark == nullptr) return close(EndReason::Removed);
  context_.state.keepJournal = true;
  conversation_ = bookmark->conversation;
  if (waiting() == Waiting::Host) return driver_.keepWaiting(*bookmark, policy());
  history_.dropLast();
  playFrom(*bookmark);
}

void PlayerTalk::open(const std::string_view& conversation) {
  open_ = true;
  conversation_ = conversation;
  context_.state.keepJournal = true;
  outbox_.events.emplace_back(PauseEvent{});
}

void PlayerTalk::close(EndReason reason) {
  open_ = false;
  driver_.forget();
  context_.state.keepJournal = false;
  noteOutsideChange();
  outbox_.events.emplace_back(EndEvent{conversation_, reason});
  outbox_.events.emplace_back(ResumeEvent{});
}

void PlayerTalk::show(Halt halt, bool again) {
  while (halt == Halt::Delay || (halt == Halt::Directions && driver_.isLeaving())) {
    if (halt == Halt::Directions) stage_.skip(driver_.directions());
    halt = driver_.run();
  }
  if (halt == Halt::Left) {
    finishLeaving();
  } else if (halt == Halt::Line) {
    showLine(again);
    history_.add(line(), cursor(), context_.state);
  } else if (halt == Halt::Directions) {
    const Node& node = context_.story->nodes[cursor().node];
    const bool beforeLine = cursor().phase == Phase::Enter && node.parent == kNone && node.hasText;
    stage_.direct(driver_.directions(), driver_.awaited().ticket, beforeLine);
  } else if (halt != Halt::Action) {
    stop(halt == Halt::End ? EndReason::Finished : EndReason::Error);
  }
}

void PlayerTalk::playFrom(const Bookmark& bookmark) {
  show(driver_.runFrom(bookmark, policy()), bookmark.cursor.phase == Phase::Show);
}

void PlayerTalk::showAgain() {
  if (waiting() != Waiting::Advance && waiting() != Waiting::Choice) return;
  if (!driver_.presentAgain()) return play();
  showLine(true);
  history_.reword(line());
}

void PlayerTalk::showLine(bool again) {
  if (context_.story->nodes[cursor().node].hasText) {
    LineEvent shown = line();
    shown.again = again;
    if (driver_.policy().hasStage) stage_.noteLine(driver_.speaker(), shown);
    outbox_.events.emplace_back(shown);
  }
  if (!driver_.choices().empty()) outbox_.events.emplace_back(ChoicesEvent{driver_.choices()});
}

}  // namespace palaver
