#pragma once

#include <optional>
#include <string>
#include <vector>

#include "story/story.h"

namespace palaver {

// The player's moves, in the terms of `palaver play`.
struct Route {
  // Each begins when the one before has ended.
  std::vector<std::string> starts;
  // Counted from 1 among the responses shown. Zero lets the time run out.
  std::vector<uint32_t> choices;
  // The lines at which the player walks out, counted from 1 over the whole play. Responses with no line count as one.
  std::vector<uint32_t> leaves;
};

// How to play to a finding.
struct Replay : Route {
  // See ScriptedStandIn.
  std::vector<uint32_t> outcomes;
  // The same in words.
  std::vector<std::string> steps;
};

// What a message calls a node: its text, or else its id.
inline std::string_view labelOf(const Story& story, Index node) {
  return story.textOf(node).empty() ? story.idOf(node) : story.textOf(node);
}

// A value as a writer would type it.
std::string literalFor(const Value& value);

inline constexpr size_t kMostNamed = 8;
// As in `a, b or c`. Of a long list, it counts those after the first few.
std::string listOf(const std::vector<std::string>& items, std::string_view conjunction);

struct Finding {
  Diagnostic diagnostic;
  std::optional<Replay> replay;
  // The lines and responses that cannot play because of it.
  std::vector<Index> cutOff;
  // For one with a replay, about where that ends.
  Index node = kNone;
};

}  // namespace palaver
