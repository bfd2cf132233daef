#pragma once

#include <vector>

#include "story/story.h"

namespace palaver {

// `wanted` is by op, and has the types that are wanted of whole expressions. This adds what each operator and built-in
// function wants of its operands.
void addWantedTypes(const Story& story, std::vector<Type>& wanted);

}  // namespace palaver
