#pragma once

#include <array>
#include <string_view>

#include "base/index.h"
#include "base/source.h"
#include "base/value.h"

namespace palaver {

// A run of Story::ops in postfix order. Neither checking nor running one recurses, however long it is.
using Expression = Range;

enum class OpCode : uint8_t {
  Number,
  Boolean,
  // `operand` is in Story::strings.
  String,
  // `operand` is in Story::variables.
  Variable,
  // An enum's case, named in Story::strings. The type check replaces it by its value.
  Member,
  Not,
  Negate,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  Equal,
  NotEqual,
  And,
  Or,
  Xor,
  // These follow the left side of And and Or. If it settles the result, they skip `operand` ops.
  SkipIfFalse,
  SkipIfTrue,
  // Joins `count` values as they are displayed.
  Join,
  // These take `count` arguments. `operand` is a Builtin, or is in Story::functions.
  Builtin,
  HostCall,
};

struct Op {
  OpCode code = OpCode::Number;
  uint32_t count = 0;
  Index operand = 0;
  Place place = 0;
  double number = 0;
};

// As the `number` of a Remainder: like Yarn's, it first rounds its operands, with a half going to the even side.
inline constexpr double kOfWholeNumbers = 1;

// What an op takes from the stack and puts on it. The type check, the evaluator and the playtester all go by this.
struct OpSignature {
  // How a message names it.
  const char* symbol = "";
  uint32_t operands = 0;
  // None is any type.
  Type takes = Type::None;
  // None is a type that the op alone does not show.
  Type gives = Type::None;
  // Whether its two operands are of one type, whichever that is. It then gives that type, unless `gives` says another.
  bool takesAlike = false;
};

OpSignature signatureOf(const Op& op);

enum class Builtin : uint8_t {
  Visited,
  VisitedCount,
  HasAnyContent,
  Random,
  RandomRange,
  RandomRangeFloat,
  Dice,
  Round,
  RoundPlaces,
  Floor,
  Ceil,
  Inc,
  Dec,
  Decimal,
  Int,
  Min,
  Max,
  String,
  Number,
  Bool,
  FormatInvariant,
  Truthy,
  Format,
};

struct BuiltinSignature {
  const char* name;
  Type result;
  // Of every argument. None takes any.
  Type argument;
  uint8_t fewestArguments;
  uint8_t mostArguments;
};

// In the order of Builtin.
inline constexpr auto kBuiltins = std::to_array<BuiltinSignature>({
    {"visited", Type::Boolean, Type::String, 1, 2},
    {"visited_count", Type::Number, Type::String, 1, 2},
    {"has_any_content", Type::Boolean, Type::String, 1, 1},
    {"random", Type::Number, Type::Number, 0, 0},
    {"random_range", Type::Number, Type::Number, 2, 2},
    {"random_range_float", Type::Number, Type::Number, 2, 2},
    {"dice", Type::Number, Type::Number, 1, 1},
    {"round", Type::Number, Type::Number, 1, 1},
    {"round_places", Type::Number, Type::Number, 2, 2},
    {"floor", Type::Number, Type::Number, 1, 1},
    {"ceil", Type::Number, Type::Number, 1, 1},
    {"inc", Type::Number, Type::Number, 1, 1},
    {"dec", Type::Number, Type::Number, 1, 1},
    {"decimal", Type::Number, Type::Number, 1, 1},
    {"int", Type::Number, Type::Number, 1, 1},
    {"min", Type::Number, Type::Number, 2, 2},
    {"max", Type::Number, Type::Number, 2, 2},
    {"string", Type::String, Type::None, 1, 1},
    {"number", Type::Number, Type::None, 1, 1},
    {"bool", Type::Boolean, Type::None, 1, 1},
    {"format_invariant", Type::String, Type::Number, 1, 1},
    {"truthy", Type::Boolean, Type::None, 1, 1},
    {"format", Type::String, Type::None, 2, 2},
});

// An index into kBuiltins, or kNone.
Index findBuiltin(const std::string_view& name);

// A Value as a story holds it.
struct Constant {
  Type type = Type::None;
  double number = 0;
  StringRef text;
};

struct EnumValue {
  // As in `Quest.Paid`.
  StringRef name;
  Constant value;
};

struct Variable {
  // Without the `$`.
  StringRef name;
  // Its type is the variable's: declared, or else inferred from its uses.
  Constant initial;
  bool declared = false;
  // One that a reader made up, so that no writer can name it or answer for it.
  bool isInternal = false;
  Place place = 0;
  // For a smart variable, which is worked out each time that it is read.
  Expression formula;
  // In Story::cases, for one that holds an enum.
  Range cases;
};

// A function of the game's that the story calls.
struct FunctionProfile {
  StringRef name;
};

// A function that the game has defined. If it is typed, a load checks the calls to it.
struct FunctionSignature {
  std::string_view name;
  bool isTyped = false;
  std::vector<Type> parameters;
  Type result = Type::None;
};

}  // namespace palaver
