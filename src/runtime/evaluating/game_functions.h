#pragma once

#include <functional>

#include "base/text_store.h"
#include "story/story.h"

namespace palaver {

// A function of the game's that stories may call. It gives a result, or refuses with the reason.
using HostFunction = std::function<Status(const std::span<const Value>& arguments, Value& result)>;

// The functions that the game has defined. They outlast any story.
class GameFunctions {
 public:
  void define(const FunctionSignature& signature, const HostFunction& function);
  [[nodiscard]] std::span<const FunctionSignature> signatures() const { return signatures_.items; }

  // kNone if the game has not defined it.
  [[nodiscard]] Index find(const std::string_view& name) const { return signatures_.find(name); }
  Status call(Index function, const std::span<const Value>& arguments, Value& result);
  // While one runs, the story is in mid-step and must not be changed.
  [[nodiscard]] bool isRunning() const { return isRunning_; }

 private:
  Named<FunctionSignature> signatures_;
  std::vector<HostFunction> functions_;
  TextStore names_;
  bool isRunning_ = false;
};

}  // namespace palaver
