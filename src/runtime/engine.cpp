#include "runtime/engine.h"

#include <cmath>

#include "base/limits.h"

namespace palaver {

void Engine::setStory(std::shared_ptr<const Story> story) {
  close(EndReason::Replaced);
  story_ = std::move(story);
  world_.bind(*story_);
}

Status Engine::start(std::string_view key) {
  Status status = checkConversation(*story_, key);
  if (status.ok()) open(story_->conversations.find(key));
  return status;
}

Status Engine::advance() {
  if (waiting_ != Waiting::Advance) return {"wrong-call", {"advance() needs a line with no responses."}};
  runFrom(story_->nodes[node_].next);
  return {};
}

Status Engine::choose(double index) {
  if (waiting_ != Waiting::Choice) return {"wrong-call", {"choose() needs a line with responses."}};
  if (!(index >= 0 && index < static_cast<double>(choices_.size())) || index != std::trunc(index)) {
    return {"unknown-choice", {"There is no response ", formatNumber(index), "."}};
  }
  runFrom(story_->nodes[choices_[static_cast<size_t>(index)].node].next);
  return {};
}

void Engine::stop() { close(EndReason::Stopped); }

bool Engine::canTalk(Index npc) const {
  return waiting_ == Waiting::Nothing && world_.check(npc).ok() && world_.approach(npc) == TalkResult::Started;
}

Status Engine::talkTo(Index npc, TalkResult& result) {
  if (Status status = world_.check(npc); !status.ok()) return status;
  result = waiting_ == Waiting::Nothing ? world_.approach(npc) : TalkResult::Busy;
  if (result == TalkResult::Started) open(world_[npc].conversation);
  return {};
}

void Engine::open(Index conversation) {
  close(EndReason::Replaced);
  conversation_ = conversation;
  events_.emplace_back(PauseEvent{});
  runFrom(story_->conversations[conversation].start);
}

void Engine::close(EndReason reason) {
  if (conversation_ == kNone) return;
  events_.emplace_back(EndEvent{std::string(story_->conversations[conversation_].key), reason});
  events_.emplace_back(ResumeEvent{});
  conversation_ = kNone;
  waiting_ = Waiting::Nothing;
}

void Engine::runFrom(Index index) {
  for (size_t steps = 0; index != kNone; ++steps) {
    const Node& node = story_->nodes[index];
    if (steps == limits::kSilentSteps) {
      events_.emplace_back(ErrorEvent{errorAt(*story_, "silent-loop", node.place, {"This loop shows nothing."})});
      return close(EndReason::Error);
    }
    if (!node.hasText() && node.responses.count == 0) {
      index = node.next;
      continue;
    }
    node_ = index;
    const std::string_view speaker = node.speaker == kNone ? "" : story_->characters[node.speaker].id;
    if (node.hasText()) events_.emplace_back(LineEvent{node.id, speaker, node.text, {}});
    choices_.clear();
    for (Index response = node.responses.first; response < node.responses.end(); ++response) {
      choices_.push_back({response, story_->nodes[response].id, story_->nodes[response].text});
    }
    waiting_ = choices_.empty() ? Waiting::Advance : Waiting::Choice;
    if (!choices_.empty()) events_.emplace_back(ChoicesEvent{choices_});
    return;
  }
  close(EndReason::Finished);
}

}  // namespace palaver
