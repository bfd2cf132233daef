#include "story/expression.h"

#include "base/text.h"

namespace palaver {

const char* symbolOf(OpCode code) {
  static constexpr std::array<std::array<char, 4>, 18> kSymbols{{{"not"},
                                                                 {"-"},
                                                                 {"+"},
                                                                 {"-"},
                                                                 {"*"},
                                                                 {"/"},
                                                                 {"%"},
                                                                 {"<"},
                                                                 {"<="},
                                                                 {">"},
                                                                 {">="},
                                                                 {"=="},
                                                                 {"!="},
                                                                 {"and"},
                                                                 {"or"},
                                                                 {"xor"},
                                                                 {"and"},
                                                                 {"or"}}};
  return kSymbols[static_cast<size_t>(code) - static_cast<size_t>(OpCode::Not)].data();
}

Index findBuiltin(std::string_view name) {
  for (Index index = 0; index < kBuiltins.size(); ++index) {
    if (name == kBuiltins[index].name) return index;
  }
  return kNone;
}

}  // namespace palaver
