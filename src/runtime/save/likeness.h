#pragma once

#include <string>
#include <string_view>

#include "story/story.h"

// A conversation that is keyed by its file's name changes key when the file is renamed. A save therefore notes what
// such a conversation looks like: a hash of the id and text of each of its first lines.
namespace palaver {

std::string likenessOf(const Story& story, const Conversation& conversation);
bool sharesALine(const Story& story, const Conversation& conversation, std::string_view likeness);

class LikenessIndex {
 public:
  explicit LikenessIndex(const Story& story);
  // The one conversation that has the most of these lines, anywhere in it, if that is more than half. Otherwise kNone.
  [[nodiscard]] Index find(std::string_view likeness) const;

 private:
  struct Line {
    std::string_view hash;
    std::vector<Index> owners;
  };

  TextStore store_;
  Named<Line> lines_;
  // By conversation.
  std::vector<size_t> lineCounts_;
};

}  // namespace palaver
