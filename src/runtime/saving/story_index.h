#pragma once

#include <memory>

#include "story/matching/outline.h"

namespace palaver {

// What saves need to know of one story. Working it out reads the whole story, so each part waits until it is needed.
class StoryIndex {
 public:
  const Outline& outline(const Story& story);
  // See describeGate(). Every save has the same one.
  const std::string& gate(const Story& story, Index node);
  // Whether play depends on the mark of a node or a conversation: by a `once` in it, or by visited().
  bool steersPlay(const Story& story, Index mark);
  // A hash of the names of its files, whatever their order and their folders.
  const std::string& filesHash(const Story& story);
  bool hasFile(const Story& story, const std::string_view& name);

 private:
  std::unique_ptr<Outline> outline_;
  std::vector<std::string> gates_;
  // By node, in `gates_`.
  std::vector<Index> gateOfNode_;
  std::vector<uint8_t> steersPlay_;
  std::string filesHash_;
  NameMap files_;
};

// Without its folders.
std::string_view fileOf(const Story& story, Index conversation);

}  // namespace palaver
