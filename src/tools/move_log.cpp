#include "tools/move_log.h"

#include "base/limits.h"

namespace palaver {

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
