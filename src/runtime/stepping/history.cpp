#include "runtime/stepping/history.h"

#include <algorithm>

#include "base/limits.h"

namespace palaver {

size_t History::slotOf(size_t index) const { return (oldest_ + index) % limits::kHistoryLines; }

void History::add(const LineEvent& line, const Cursor& cursor, State& state) {
  // A long silent stretch would otherwise be held on to for every line.
  constexpr size_t kMostChangesKept = 10'000;
  if (state.journal.size() > kMostChangesKept) {
    state.journal = {};
    seal(state);
  }
  if (state.journal.changedGame || state.journal.changedNextStarts) seal(state);
  if (reachable_ > 0) std::swap(at(size_ - 1).changes, state.journal);
  state.journal.clear();

  if (size_ == limits::kHistoryLines) {
    oldest_ = slotOf(1);
    --size_;
  }
  if (slotOf(size_) == ring_.size()) ring_.emplace_back();
  Entry& entry = at(size_++);
  reword(line);
  entry.choice.clear();
  entry.cursor = cursor;
  entry.scene = state.stage.scene;
  reachable_ = std::min(reachable_ + 1, size_);
}

void History::reword(const LineEvent& line) {
  Entry& entry = at(size_ - 1);
  entry.speaker = line.speaker;
  entry.text = line.text;
}

void History::dropLast() {
  size_ -= size_ > 0 ? 1 : 0;
  reachable_ = 0;
}

void History::clear() { oldest_ = size_ = reachable_ = 0; }

void History::seal(State& state) {
  reachable_ = 0;
  state.journal.clear();
}

const Cursor& History::goBack(State& state) {
  Entry& target = at(size_ - 2);
  state.undo(state.journal);
  state.undo(target.changes);
  state.random = target.cursor.randomAtLine;
  state.stage.scene = target.scene;
  // They fired when the line was left.
  target.cursor.actionsFired = UINT32_MAX;
  size_ -= 2;
  reachable_ -= 2;
  // add() takes the journal as what led up to the line, so that is put back for it.
  if (reachable_ > 0) std::swap(at(size_ - 1).changes, state.journal);
  return target.cursor;
}

}  // namespace palaver
