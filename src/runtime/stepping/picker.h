#pragma once

#include "runtime/context.h"

namespace palaver {

// The rules that a game can set, by the names that Yarn gives them.
inline constexpr Keywords<PickRule, 5> kSaliencies{{
    {"first", {}},
    {"best", {Preference::MostSpecific}},
    {"best_least_recently_seen", {Preference::LeastPlayed, Preference::MostSpecific}},
    {"random_best_least_recently_seen", {Preference::LeastPlayed, Preference::MostSpecific, true}},
    {"random", {Preference::None, Preference::None, true}},
}};

// Picks one of a group's available candidates and notes that it did. Gives kNone if none is available.
Index pick(const Group& group, Context& context);

}  // namespace palaver
