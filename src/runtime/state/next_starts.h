#pragma once

#include "runtime/state/path.h"

namespace palaver {

// Where conversations begin, if not at their starts. Each may name an element, or hand over to another conversation,
// which may have handed over in its turn. They go by name, as the other may not be loaded.
class NextStarts {
 public:
  struct Entry {
    std::string_view conversation;
    Path target;
    // Where the hand-overs from here were last found to end, and by which version of them. Without this, playing
    // through a long chain of acts would walk the chain again for each.
    mutable Index lastConversation = kNone;
    mutable uint32_t version = 0;

    [[nodiscard]] bool handsOver() const { return target.size == 1 && !sameText(target.ids[0], conversation); }
  };

  // The names must outlive this.
  void set(std::string_view conversation, const Path& target);
  // If a conversation has handed over to another, it begins at its own start again.
  void takeBack(const std::string_view& conversation);
  // The node at which starting a conversation begins now. Refuses if that is in one that is not loaded.
  Status find(const Story& story, Index conversation, Index& node) const;

  [[nodiscard]] bool has(const std::string_view& conversation) const { return entries_.find(conversation) != kNone; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_.items; }

 private:
  Named<Entry> entries_;
  // It goes up when a hand-over is undone. A new one only makes a chain longer.
  uint32_t version_ = 1;
};

}  // namespace palaver
