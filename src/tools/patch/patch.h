#pragma once

#include "runtime/saving/finder.h"

namespace palaver {

// A released story beside the one that is to take its place. The checks of a patch put what a save of the one would
// say through the same code that restores it into the other, so they cannot disagree with a restore.
class Patch {
 public:
  Patch(const Story& released, const Story& story);

  // Of the released story's conversations.
  [[nodiscard]] bool isChanged(Index conversation) const { return isChanged_[conversation] != 0; }
  [[nodiscard]] bool isGone(Index conversation) const {
    return finder.conversation(released.keyOf(conversation)) == kNone;
  }
  // Whether the story says that this was removed on purpose.
  [[nodiscard]] bool isRemoved(const std::string_view& name) const;
  [[nodiscard]] bool isRemoved(Index releasedNode) const;

  // Matches what a save would say of a released node. The items are the finder's.
  bool match(Index releasedNode, const std::string& description);
  // What a released item has become, as far as the whole of both stories shows. kNone if it is gone.
  [[nodiscard]] Index successorOf(Index releasedItem) const;
  // Whether an item of the story is the successor of none.
  [[nodiscard]] bool isNew(Index item) const { return isClaimed_[item] == 0; }

  // Reports at what a released node has become, or else beside where it stood.
  void report(Severity severity, const char* code, Index releasedNode, const std::string& message);
  // A released node in a message: what it says, and where it was.
  [[nodiscard]] std::string describe(Index releasedNode) const;

  const Story& released;
  const Story& story;
  StoryIndex releasedIndex;
  StoryIndex index;
  const Outline& before;
  const Outline& after;
  Finder finder;
  // Every item of `before`.
  std::vector<OldItem> items;
  // With places in the story, and in the released one for what has left no trace.
  Diagnostics findings;
  Diagnostics releasedFindings;

 private:
  std::vector<uint8_t> isChanged_;
  std::vector<uint8_t> isClaimed_;
};

// The entry that states a rename, for a message. An empty name stands for one that the writer has to fill in.
std::string renameEntry(const std::string_view& former, const std::string_view& current);

}  // namespace palaver
