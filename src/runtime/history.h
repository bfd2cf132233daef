#pragma once

#include <string>

#include "runtime/events.h"
#include "runtime/runner.h"

namespace palaver {

// The latest lines, for a backlog, and what it takes to go back to each.
class History {
 public:
  // Text that shows as typed is left in the story, which spares a turn the copying.
  class Text {
   public:
    void set(std::string_view text, bool isInStory);
    void copyOutOfStory() { set(view(), false); }
    [[nodiscard]] std::string_view view() const {
      return inStory_.data() != nullptr ? inStory_ : std::string_view(own_);
    }

   private:
    std::string_view inStory_;
    std::string own_;
  };

  struct Entry {
    Text speaker;
    // Empty where responses were offered with no line.
    Text text;
    // The response that the player picked, if any.
    Text choice;
    Cursor cursor;
    std::shared_ptr<const Stage> stage;
    // What changed between this line and the next.
    Journal changes;
  };

  // Takes the state's journal as what led up to this line.
  void add(const LineEvent& line, const Cursor& cursor, State& state);
  void noteChoice(const Choice& choice) { at(size_ - 1).choice.set(choice.text, choice.slot != kNone); }
  // Gives the last entry the same line in another language.
  void reword(const LineEvent& line);
  // Before the story is replaced.
  void copyOutOfStory();
  void dropLast();
  void clear();

  // Nothing before now can be gone back to.
  void seal(State& state);
  [[nodiscard]] bool canGoBack() const { return reachable_ >= 2; }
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
