#pragma once

#include "runtime/saving/save.h"

// A position is known by its line, by the effects that led up to it, and by what is still to come.

namespace palaver {

// How many nodes ahead a save looks.
inline constexpr size_t kSavedReach = 150;
inline constexpr Index kNeighboursOfAPosition = 4;

std::string describePosition(const Outline& outline, const State& state, const Bookmark& bookmark);
// Of the node at which a conversation now begins.
std::string describeStart(const Outline& outline, const State& state, Index node);
// Of a call that has yet to return, it is enough to say how to get on from there.
std::string describeCaller(const Outline& outline, const State& state, Index caller);

// Whether an item is one of the effects that a cursor is going through.
bool isInPhase(const Item& item, const Story& story, const Cursor& cursor);

}  // namespace palaver
