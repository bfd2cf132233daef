#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// Yarn keeps its own rules where they differ: `and` and `or` rank alike, and a variable needs no declaration.
// A screenplay adds `___?`, :symbols and curly strings, and its conditions take any value.
enum class Dialect : uint8_t { Palaver, Yarn, Screenplay };

// One use of an expression.
struct TypeDemand {
  // Empty where the game supplies the value.
  Expression expression;
  // None takes any.
  Type type = Type::None;
  Dialect dialect = Dialect::Palaver;
  // The variable that takes the value, if any, and where it is named.
  Index variable = kNone;
  Place place = 0;
};

// Checks every use against every other, in any file, and gives each undeclared variable the type that they imply.
void checkTypes(Story& story, const std::vector<TypeDemand>& demands, Diagnostics& diagnostics);

}  // namespace palaver
