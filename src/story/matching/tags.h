#pragma once

#include "story/story.h"

namespace palaver {

// Finds a story's lines by their tags, and by the ids that they had before they were tagged.
class Tags {
 public:
  explicit Tags(const Story& story);

  // The one node that has a tag, or kNone.
  [[nodiscard]] Index find(const std::string_view& tag) const;
  // The node that had this id, or kNone.
  [[nodiscard]] Index findUntagged(Index conversation, const std::string_view& id) const;
  // Either of these. The conversation may be kNone.
  [[nodiscard]] Index findEither(Index conversation, const std::string_view& id) const;

 private:
  void listUntaggedIds(Index conversation) const;

  const Story& story_;
  NameMap tags_;
  // By `conversation/id`. A key alone says that its conversation has been listed.
  mutable NameMap untaggedIds_;
};

}  // namespace palaver
