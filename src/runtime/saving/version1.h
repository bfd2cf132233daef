#pragma once

#include "base/text_store.h"
#include "story/matching/matcher.h"

namespace palaver {

// Turns what a version 1 save says of a line or a file into items for the matcher. Such a save has hashes of the text
// as it was typed, with its speaker, so each is looked up among the same hashes of the story as it is now.
class Version1Reader {
 public:
  explicit Version1Reader(const Outline& outline) : outline_(outline), story_(outline.story) {}

  // The line had this id, and `conversation` is the one that it was in, or kNone.
  void readLine(std::string_view description, Index conversation, const std::string_view& id,
                std::vector<OldItem>& items);
  void readFile(const std::string_view& fingerprint, Index namesake, std::vector<OldItem>& items);

 private:
  [[nodiscard]] std::string lineHashOf(Index node) const;
  [[nodiscard]] bool hasNeighbours(Index node, const std::string_view& neighbours, int direction) const;
  void list(Index conversation);
  OldItem& add(const std::string_view& hash, std::vector<OldItem>& items) const;

  const Outline& outline_;
  const Story& story_;
  // A node for each hash. A key says that its conversation has been listed.
  NameMap nodes_;
  TextStore store_;
};

}  // namespace palaver
