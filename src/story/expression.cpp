#include "story/expression.h"

#include "base/text.h"

namespace palaver {

namespace {

// In the order of OpCode, up to the first whose op says how many operands it has.
constexpr auto kSignatures = [] {
  using enum Type;
  return std::to_array<OpSignature>({
      {.gives = Number},
      {.gives = Boolean},
      {.gives = String},
      {},
      {},
      {"not", 1, Boolean, Boolean},
      {"-", 1, Number, Number},
      {"+", 2, None, None, true},
      {"-", 2, Number, Number},
      {"*", 2, Number, Number},
      {"/", 2, Number, Number},
      {"%", 2, Number, Number},
      {"<", 2, Number, Boolean},
      {"<=", 2, Number, Boolean},
      {">", 2, Number, Boolean},
      {">=", 2, Number, Boolean},
      {"==", 2, None, Boolean, true},
      {"!=", 2, None, Boolean, true},
      {"and", 2, Boolean, Boolean},
      {"or", 2, Boolean, Boolean},
      {"xor", 2, Boolean, Boolean},
      {"and", 1, Boolean, Boolean},
      {"or", 1, Boolean, Boolean},
  });
}();
static_assert(kSignatures.size() == static_cast<size_t>(OpCode::Join));

}  // namespace

OpSignature signatureOf(const Op& op) {
  if (op.code < OpCode::Join) return kSignatures[static_cast<size_t>(op.code)];
  if (op.code != OpCode::Builtin)
    return {"", op.count, Type::None, op.code == OpCode::Join ? Type::String : Type::None};
  const BuiltinSignature& builtin = kBuiltins[op.operand];
  return {builtin.name, op.count, builtin.argument, builtin.result};
}

Index findBuiltin(const std::string_view& name) {
  for (Index index = 0; index < kBuiltins.size(); ++index) {
    if (isWord(name, kBuiltins[index].name)) return index;
  }
  return kNone;
}

}  // namespace palaver
