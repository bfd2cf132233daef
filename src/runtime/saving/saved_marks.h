#pragma once

#include "base/json_fields.h"
#include "base/json_output.h"
#include "runtime/saving/outline.h"
#include "runtime/state/state.h"

// Marks are most of a save, so they are written tightly: a list of runs, each of one conversation.
//
//   run:    its key, then any of its elements' ids
//   and after an id: a count if that is not the usual one, an object of extras, and a list of the element's responses
//
// The usual count is 0 for a conversation and 1 for the rest.
namespace palaver {

// Finds what a save names in a story that may have been edited since.
class PathFinder {
 public:
  PathFinder(const Story& story, Outlines& outlines) : story(story), outlines_(outlines) {}

  [[nodiscard]] std::string_view currentKey(const std::string_view& saved) const;
  // The mark that a path with a current key stands for, or kNone.
  Index find(const Path& path) { return find(story.conversations.find(path.ids[0]), path); }
  Index find(Index conversation, const Path& path, Purpose purpose = Purpose::Position);

  const Story& story;
  // The conversation that each saved key of a renamed file now is.
  NameMap renames;

 private:
  Outlines& outlines_;
};

void writeMarks(const Story& story, const State& state, Outlines& outlines, JsonOutput& json);
void readMarks(const JsonField& runs, PathFinder& finder, State& state, Diagnostics& diagnostics);

}  // namespace palaver
