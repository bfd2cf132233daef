#pragma once

#include "runtime/saving/save.h"

namespace palaver {

// Adds `variables`, and the keys that go with it.
void writeVariables(const Story& story, const State& state, JsonObject& save);
// A variable that the story lacks is worth a note only if no chapter is missing, as it may be that chapter's.
void readVariables(const JsonField& root, const Story& story, bool isWholeStory, OpenedSave& save);

// The variable that a saved name is now, or kNone.
Index findVariable(const Story& story, const std::string_view& name);
// A case is saved by its name, between those of its neighbours.
std::string describeCase(const Story& story, Index variable, Index enumCase);
// In Story::cases, or kNone.
Index findCase(const Story& story, Index variable, std::string_view description);

}  // namespace palaver
