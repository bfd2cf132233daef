#pragma once

#include "runtime/saving/finder.h"
#include "runtime/saving/save.h"

// Marks are most of a save, so they are written tightly: a list of runs, each of one conversation.
//
//   run:    its key, then any of its elements' ids
//   and after an id: a count if that is not the usual one, an object of extras, and a list of the element's responses
//
// The usual count is 0 for a conversation and 1 for the rest.

namespace palaver {

// Returns the conversation of each run.
std::vector<Index> writeMarks(const Story& story, const State& state, StoryIndex& index, JsonOutput& json);
// Returns whether the story has every conversation that they name, or at least its file.
bool readMarks(const JsonField& runs, Finder& finder, OpenedSave& save, Diagnostics& diagnostics);

}  // namespace palaver
