#include "runtime/evaluating/game_functions.h"

namespace palaver {

void GameFunctions::define(const FunctionSignature& signature, const HostFunction& function) {
  Index index = find(signature.name);
  if (index == kNone) {
    index = signatures_.intern(names_.keep(signature.name));
    functions_.emplace_back();
  }
  signatures_[index] = {signatures_[index].name, signature.isTyped, signature.parameters, signature.result};
  functions_[index] = function;
}

Status GameFunctions::call(Index function, const std::span<const Value>& arguments, Value& result) {
  isRunning_ = true;
  Status status = functions_[function](arguments, result);
  isRunning_ = false;
  return status;
}

}  // namespace palaver
