#pragma once

#include "story/story.h"

namespace palaver {

struct Context;

// Works out a story's expressions. A fault is left in the context, and a result means nothing after one.
class Evaluator {
 public:
  explicit Evaluator(Context& context) : context_(context) {}

  // The result lasts until the next evaluation.
  const Value& evaluate(const Expression& expression);
  // Whether a node's condition holds, and its one use, if it has only one, is still to come.
  bool isAvailable(Index node);
  // A variable's value, worked out if it is a smart one.
  const Value& valueOf(Index variable);
  // Faults if the value is not of the variable's type.
  void assign(Index variable, const Value& value, Place place);
  // Whether a conversation has anything to play now.
  bool hasContent(const std::string_view& key);

  // How many nodes it has tested and ops it has applied, for a tool that has to bound its time.
  size_t work = 0;

 private:
  Value& push(Type type, double number = 0);
  Value& top() { return stack_[depth_ - 1]; }
  // Gives the number of ops to skip.
  Index apply(const Op& op);
  bool expectOperands(const Op& op);
  void read(const Op& op);
  void applyBinary(const Op& op);
  void applyCall(const Op& op);
  Value callGame(const Op& op, const std::span<const Value>& arguments);
  // Call before an evaluation within an evaluation, and lower nestedEvaluations_ after it. Faults at the limits.
  void nest(Place place);
  bool expect(const Value& value, Type type, const char* user, Place place);
  void checkResult(const Value& value, Place place);

  Context& context_;
  // Its values are reused, so that their strings keep their room.
  std::vector<Value> stack_;
  size_t depth_ = 0;
  size_t nestedEvaluations_ = 0;
  size_t nestedWork_ = 0;
};

}  // namespace palaver
