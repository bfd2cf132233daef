#pragma once

#include "story/story.h"

namespace palaver {

// A conversation that is keyed by its file's name changes key when the file is renamed. A save therefore holds the
// fingerprint of such a conversation: a hash of the id and text of each of its first lines.
std::string fingerprintOf(const Story& story, const Conversation& conversation);

bool sharesALine(const Story& story, const Conversation& conversation, const std::string_view& fingerprint);

class FingerprintIndex {
 public:
  explicit FingerprintIndex(const Story& story);

  // The one conversation that has the most of these lines, anywhere in it, if that is more than half. Otherwise kNone.
  [[nodiscard]] Index find(const std::string_view& fingerprint) const;

 private:
  // By hash, an index into owners_.
  NameMap lines_;
  // The conversations that have a line, in order, once for each time that they have it.
  std::vector<std::vector<Index>> owners_;
  // By conversation.
  std::vector<Index> lineCounts_;
};

}  // namespace palaver
