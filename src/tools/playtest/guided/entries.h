#pragma once

#include <span>
#include <vector>

#include "story/story.h"

namespace palaver {

// The ways into a story that guided play takes one at a time. The first are the conversations, by their indexes. The
// rest are doors: the responses of a menu, such as a map, that leads to many other conversations.
class Entries {
 public:
  struct Entry {
    // The one to start, and the doors to take in it.
    Index conversation;
    std::vector<Index> doors;
  };

  explicit Entries(const Story& story);

  const Entry& operator[](Index entry) const { return entries_[entry]; }
  [[nodiscard]] Index size() const { return nextIndex(entries_); }
  [[nodiscard]] bool isDoor(Index response) const { return isDoor_[response] != 0; }
  // Notes that an entry has come to a door. A new one is added to `found`.
  void noteDoor(Index entry, Index door);
  void noteVisit(Index entry, Index conversation) {
    if (visits_.insert((uint64_t{entry} << 32U) | conversation).second) into_[conversation].push_back(entry);
  }
  // Those that have been seen to lead into a conversation.
  [[nodiscard]] std::span<const Index> into(Index conversation) const { return into_[conversation]; }

  std::vector<Index> found;
  // Call when the state has changed, as the way to a door may then be shut. The next that comes to it takes its place.
  void doubtDoors() { ++state_; }

 private:
  std::vector<Entry> entries_;
  std::vector<uint8_t> isDoor_;
  struct Door {
    Index entry;
    size_t state;
  };
  ankerl::unordered_dense::map<Index, Door> doors_;
  size_t state_ = 0;
  std::vector<std::vector<Index>> into_;
  ankerl::unordered_dense::set<uint64_t> visits_;
};

}  // namespace palaver
