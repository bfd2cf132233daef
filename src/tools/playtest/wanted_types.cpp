#include "tools/playtest/wanted_types.h"

namespace palaver {
namespace {

// None is any type.
struct Signature {
  uint32_t operands = 0;
  Type takes = Type::None;
  Type gives = Type::None;
};

Signature signatureOf(const Op& op, const Story& story) {
  switch (op.code) {
    case OpCode::Number: return {.gives = Type::Number};
    case OpCode::Boolean: return {.gives = Type::Boolean};
    case OpCode::String: return {.gives = Type::String};
    case OpCode::Variable: return {.gives = story.variables[op.operand].initial.type};
    case OpCode::Not: return {1, Type::Boolean, Type::Boolean};
    case OpCode::Negate: return {1, Type::Number, Type::Number};
    case OpCode::Add: return {2};
    case OpCode::Subtract:
    case OpCode::Multiply:
    case OpCode::Divide:
    case OpCode::Remainder: return {2, Type::Number, Type::Number};
    case OpCode::Less:
    case OpCode::LessOrEqual:
    case OpCode::Greater:
    case OpCode::GreaterOrEqual: return {2, Type::Number, Type::Boolean};
    case OpCode::Equal:
    case OpCode::NotEqual: return {2, Type::None, Type::Boolean};
    case OpCode::And:
    case OpCode::Or:
    case OpCode::Xor: return {2, Type::Boolean, Type::Boolean};
    case OpCode::Join: return {op.count, Type::None, Type::String};
    case OpCode::Builtin: {
      // It takes any type, but true and false are enough to try it both ways.
      if (op.operand == static_cast<Index>(Builtin::Truthy)) return {1, Type::Boolean, Type::Boolean};
      return {op.count, kBuiltins[op.operand].argument, kBuiltins[op.operand].result};
    }
    default: return {op.count};
  }
}

}  // namespace

void addWantedTypes(const Story& story, std::vector<Type>& wanted) {
  struct Operand {
    Index op;
    Type type;
  };
  struct Term {
    Index op;
    Index sum;
  };
  // Each expression leaves its result here, under the next one's operands.
  std::vector<Operand> stack;
  // Of the sums in which neither side has a known type.
  std::vector<Term> terms;
  for (Index index = 0; index < story.ops.size(); ++index) {
    const Op& op = story.ops[index];
    auto [operands, takes, gives] = signatureOf(op, story);
    if (op.code == OpCode::SkipIfFalse || op.code == OpCode::SkipIfTrue || operands > stack.size()) continue;
    const bool isSum = op.code == OpCode::Add;
    if (isSum || op.code == OpCode::Equal || op.code == OpCode::NotEqual)
      takes = stack.back().type != Type::None ? stack.back().type : stack[stack.size() - 2].type;
    for (; operands > 0; --operands, stack.pop_back()) {
      wanted[stack.back().op] = takes;
      if (isSum && takes == Type::None) terms.push_back({stack.back().op, index});
    }
    stack.push_back({index, isSum ? takes : gives});
  }
  for (; !terms.empty(); terms.pop_back()) wanted[terms.back().op] = wanted[terms.back().sum];
}

}  // namespace palaver
