#include "story/expression.h"

#include "base/text.h"

namespace palaver {

OpSignature signatureOf(const Op& op) {
  using enum Type;
  switch (op.code) {
    case OpCode::Number: return {.gives = Number};
    case OpCode::Boolean: return {.gives = Boolean};
    case OpCode::String: return {.gives = String};
    case OpCode::Variable:
    case OpCode::Member: break;
    case OpCode::Not: return {"not", 1, Boolean, Boolean};
    case OpCode::Negate: return {"-", 1, Number, Number};
    case OpCode::Add: return {"+", 2, None, None, true};
    case OpCode::Subtract: return {"-", 2, Number, Number};
    case OpCode::Multiply: return {"*", 2, Number, Number};
    case OpCode::Divide: return {"/", 2, Number, Number};
    case OpCode::Remainder: return {"%", 2, Number, Number};
    case OpCode::Less: return {"<", 2, Number, Boolean};
    case OpCode::LessOrEqual: return {"<=", 2, Number, Boolean};
    case OpCode::Greater: return {">", 2, Number, Boolean};
    case OpCode::GreaterOrEqual: return {">=", 2, Number, Boolean};
    case OpCode::Equal: return {"==", 2, None, Boolean, true};
    case OpCode::NotEqual: return {"!=", 2, None, Boolean, true};
    case OpCode::And: return {"and", 2, Boolean, Boolean};
    case OpCode::Or: return {"or", 2, Boolean, Boolean};
    case OpCode::Xor: return {"xor", 2, Boolean, Boolean};
    case OpCode::SkipIfFalse: return {"and", 1, Boolean, Boolean};
    case OpCode::SkipIfTrue: return {"or", 1, Boolean, Boolean};
    case OpCode::Join: return {"", op.count, None, String};
    case OpCode::Builtin: {
      const BuiltinSignature& builtin = kBuiltins[op.operand];
      return {builtin.name, op.count, builtin.argument, builtin.result};
    }
    case OpCode::HostCall: return {"", op.count};
  }
  return {};
}

Index findBuiltin(const std::string_view& name) {
  for (Index index = 0; index < kBuiltins.size(); ++index) {
    if (isWord(name, kBuiltins[index].name)) return index;
  }
  return kNone;
}

}  // namespace palaver
