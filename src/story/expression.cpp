#include "story/expression.h"

#include "base/text.h"

namespace palaver {

std::string_view symbolOf(OpCode code) {
  return wordAt("not, -, +, -, *, /, %, <, <=, >, >=, ==, !=, and, or, xor, and, or",
                static_cast<size_t>(code) - static_cast<size_t>(OpCode::Not));
}

Index findBuiltin(std::string_view name) {
  for (Index index = 0; index < kBuiltins.size(); ++index) {
    if (name == kBuiltins[index].name) return index;
  }
  return kNone;
}

}  // namespace palaver
