#include "tools/playtest/wanted_types.h"

namespace palaver {
namespace {

// The op's signature, with what else is known here.
OpSignature signatureIn(const Story& story, const Op& op) {
  OpSignature signature = signatureOf(op);
  if (op.code == OpCode::Variable) signature.gives = story.variables[op.operand].initial.type;
  // It takes any type, but true and false are enough to try it both ways.
  if (op.code == OpCode::Builtin && op.operand == static_cast<Index>(Builtin::Truthy)) signature.takes = Type::Boolean;
  return signature;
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
    auto [symbol, operands, takes, gives, takesAlike] = signatureIn(story, op);
    if (op.code == OpCode::SkipIfFalse || op.code == OpCode::SkipIfTrue || operands > stack.size()) continue;
    const bool isSum = takesAlike && gives == Type::None;
    if (takesAlike) takes = stack.back().type != Type::None ? stack.back().type : stack[stack.size() - 2].type;
    for (; operands > 0; --operands, stack.pop_back()) {
      wanted[stack.back().op] = takes;
      if (isSum && takes == Type::None) terms.push_back({stack.back().op, index});
    }
    stack.push_back({index, isSum ? takes : gives});
  }
  for (; !terms.empty(); terms.pop_back()) wanted[terms.back().op] = wanted[terms.back().sum];
}

}  // namespace palaver
