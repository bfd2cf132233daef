#include "story/expression.h"

namespace palaver {

std::string_view symbolOf(OpCode code) {
  constexpr auto kSymbols = std::to_array<std::string_view>(
      {"not", "-", "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "and", "or", "xor", "and", "or"});
  return kSymbols[static_cast<size_t>(code) - static_cast<size_t>(OpCode::Not)];
}

Index findBuiltin(std::string_view name) {
  for (Index index = 0; index < kBuiltins.size(); ++index) {
    if (kBuiltins[index].name == name) return index;
  }
  return kNone;
}

}  // namespace palaver
