#pragma once

#include <string>

#include "runtime/events.h"
#include "runtime/stepping/runner.h"

namespace palaver {

// The latest lines, for a backlog, and what it takes to go back to each.
class History {
 public:
  struct Entry {
    std::string speaker;
    // Empty where responses were offered with no line.
    std::string text;
    // The response that the player picked, if any.
    std::string choice;
    // These are read only while it can be gone back to, which a reload ends.
    Cursor cursor;
    Stage::Scene scene;
    // What changed between this line and the next.
    Journal changes;
  };

  // Takes the state's journal as what led up to this line.
  void add(const LineEvent& line, const Cursor& cursor, State& state);
  void noteChoice(const Choice& choice) { at(size_ - 1).choice = choice.text; }
  // Gives the last entry the same line in another language.
  void reword(const LineEvent& line);

  void dropLast();
  void clear();

  // Nothing before now can be gone back to.
  void seal(State& state);
  [[nodiscard]] bool canGoBack(const State& state) const { return reachable_ >= 2 && !state.journal.changedGame; }
  // Rolls the state back to the line before the last, drops both lines, and gives the place to show it from.
  const Cursor& goBack(State& state);

  [[nodiscard]] size_t size() const { return size_; }
  // The oldest is first.
  const Entry& operator[](size_t index) const { return ring_[slotOf(index)]; }

 private:
  [[nodiscard]] size_t slotOf(size_t index) const;
  Entry& at(size_t index) { return ring_[slotOf(index)]; }

  // Entries are reused, so that a turn allocates nothing.
  std::vector<Entry> ring_;
  size_t oldest_ = 0;
  size_t size_ = 0;
  // How many of the last entries can be shown again.
  size_t reachable_ = 0;
};

}  // namespace palaver
