#pragma once

#include <span>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// Yarn keeps its own rules where they differ: `and` and `or` rank alike, a variable needs no declaration but does need
// a type, and a function has one signature. A screenplay has `___?`, `:symbols`, and conditions of any type.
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

struct EnumCase {
  std::string_view name;
  Value value;
};

// While a story plays, a case is its value.
struct EnumType {
  std::string_view name;
  Named<EnumCase> cases;
  // The same in Story::cases.
  Range inStory;
};

// Yarn's `as Type`.
struct TypeAnnotation {
  Index variable;
  std::string_view typeName;
  Place place;
};

// All that the readers have learnt about types.
struct TypeFacts {
  std::vector<TypeDemand> demands;
  std::vector<TypeAnnotation> annotations;
  Named<EnumType> enums;
  // Those that the game has defined so far.
  std::span<const FunctionSignature> functions;
  // Yarn's definitions may let a function take any arguments, so the calls to one then need not agree with each other.
  bool hasDefinitions = false;
};

// Checks every use against every other, in any file, and gives each undeclared variable the type that they imply.
void checkTypes(Story& story, const TypeFacts& facts, Diagnostics& diagnostics);

}  // namespace palaver
