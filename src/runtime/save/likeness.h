#pragma once

#include <string>
#include <string_view>

#include "story/story.h"

// A conversation that is keyed by its file's name changes key when the file is renamed. A save therefore notes what
// such a conversation looks like: a hash of each of its first lines.
namespace palaver {

std::string likenessOf(const Story& story, const Conversation& conversation);

class LikenessIndex {
 public:
  explicit LikenessIndex(const Story& story);
  // The conversation that shares more than half of these lines, which no other conversation has. Otherwise kNone.
  [[nodiscard]] Index find(std::string_view likeness) const;

 private:
  TextStore store_;
  NameIndex hashes_;
  // For each hash, its conversation, or kNone if several have it.
  std::vector<Index> owners_;
};

}  // namespace palaver
