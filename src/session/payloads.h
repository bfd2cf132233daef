#pragma once

#include "base/json_output.h"
#include "runtime/engine.h"
#include "runtime/presenting/typing.h"

// The JSON forms of what the types of web/engine declare.

namespace palaver {

void addMembers(JsonObject& object, const Diagnostic& diagnostic);
void write(JsonOutput& json, const Diagnostic& diagnostic);
void write(JsonOutput& json, const Refusal& refusal);

void write(JsonOutput& json, const StageEvent& event);
void write(JsonOutput& json, const BubbleEvent& event, const Story& story);
void write(JsonOutput& json, const ChangeEvent& change);
void write(JsonOutput& json, const EndEvent& end);
void write(JsonOutput& json, const History& history);
void write(JsonOutput& json, const Restored& restored);
void write(JsonOutput& json, const AssetList& assets);
void writeCharacters(JsonOutput& json, const Story& story);
// `ends` are those that the steps were planned from.
void writeTypingPlan(JsonOutput& json, const std::span<const TypingStep>& steps, const std::span<const uint32_t>& ends);

// The members that most lines and responses do without. Empty if they are all as usual.
std::string extrasOf(const LineEvent& line);
std::string extrasOf(const Choice& choice);

// A language's tag. Empty if nothing shows what the story is written in.
std::string_view knownTag(const Story& story, Index language);

}  // namespace palaver
