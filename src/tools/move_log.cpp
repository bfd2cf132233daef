#include "tools/move_log.h"

#include "base/limits.h"

namespace palaver {

MoveLog::Call MoveLog::startAt(const Story& story, const std::string& key, const std::string& element) {
  const Index conversation = story.conversations.find(key);
  const Index node = conversation == kNone ? kNone : story.findElement(conversation, element);
  const Index position = node == kNone ? kNone : node - story.conversations[conversation].nodes.first;
  return [key, element, position](Engine& engine) {
    const Story& now = engine.story();
    const Index own = now.conversations.find(key);
    if (position == kNone || own == kNone || now.findElement(own, element) != kNone) return engine.start(key, element);
    const auto nodes = now.conversations[own].nodes.of(now.nodes);
    const bool hasSuccessor = position < nodes.size() && nodes[position].parent == kNone;
    return engine.start(key, hasSuccessor ? now.view(nodes[position].id) : "");
  };
}

Status MoveLog::move(const Call& call, bool isFirst, Engine& engine) {
  Move move{.calls = {call}};
  const bool isSaved = engine.save(move.saveBefore).ok();
  if (Status status = call(engine); !status.ok()) return status;
  if (isFirst || !isSaved) moves_.clear();
  if (isSaved) moves_.push_back(std::move(move));
  // The engine can go back no further than this.
  if (moves_.size() > limits::kHistoryLines) moves_.pop_front();
  return {};
}

Status MoveLog::amend(const Call& call, Engine& engine) {
  Status status = call(engine);
  if (status.ok() && !moves_.empty()) moves_.back().calls.push_back(call);
  return status;
}

void MoveLog::dropLast() {
  if (!moves_.empty()) moves_.pop_back();
}

Status MoveLog::retrace(size_t number, Engine& engine, bool& isDone) const {
  isDone = moves_.empty() || number > moves_.back().calls.size();
  if (isDone) return {};
  if (number > 0) return moves_.back().calls[number - 1](engine);
  Restored restored;
  Status status = engine.restore(moves_.back().saveBefore, restored);
  isDone = restored.outcome == Restored::Outcome::Closed;
  return status;
}

}  // namespace palaver
