#include "runtime/history.h"

#include <algorithm>

#include "base/limits.h"

namespace palaver {

void History::Text::set(std::string_view text, bool isInStory) {
  if (!isInStory) own_ = text;
  inStory_ = isInStory ? std::string_view(text.empty() ? "" : text.data(), text.size()) : std::string_view();
}

void History::copyOutOfStory() {
  for (Entry& entry : ring_) {
    entry.speaker.copyOutOfStory();
    entry.text.copyOutOfStory();
    entry.choice.copyOutOfStory();
  }
}

size_t History::slotOf(size_t index) const { return (oldest_ + index) % limits::kHistoryLines; }

void History::add(const LineEvent& line, const Cursor& cursor, State& state) {
  // A long silent stretch would otherwise be held on to for every line.
  constexpr size_t kMostChangesKept = 10'000;
  if (state.journal.irreversible || state.journal.marks.size() + state.journal.variables.size() > kMostChangesKept) {
    Journal().swap(state.journal);
    seal(state);
  }
  if (reachable_ > 0) at(size_ - 1).changes.swap(state.journal);
  state.journal.clear();

  if (size_ == limits::kHistoryLines) {
    oldest_ = slotOf(1);
    --size_;
  }
  if (slotOf(size_) == ring_.size()) ring_.emplace_back();
  Entry& entry = at(size_++);
  reword(line);
  entry.choice.set({}, true);
  entry.cursor = cursor;
  entry.stage = state.stage;
  reachable_ = std::min(reachable_ + 1, size_);
}

void History::reword(const LineEvent& line) {
  Entry& entry = at(size_ - 1);
  entry.speaker.set(line.speaker, line.speakerSlot != kNone);
  entry.text.set(line.text, line.slot != kNone);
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
  state.stage = target.stage;
  // They fired when the line was left.
  target.cursor.actionsFired = UINT32_MAX;
  size_ -= 2;
  reachable_ -= 2;
  // add() takes the journal as what led up to the line, so that is put back for it.
  if (reachable_ > 0) at(size_ - 1).changes.swap(state.journal);
  return target.cursor;
}

}  // namespace palaver
