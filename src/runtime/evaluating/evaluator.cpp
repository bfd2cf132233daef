#include "runtime/evaluating/evaluator.h"

#include <cmath>

#include "base/limits.h"
#include "base/spelling.h"
#include "runtime/context.h"
#include "runtime/evaluating/builtins.h"
#include "story/flow.h"

namespace palaver {
namespace {

Value joined(const std::span<const Value>& parts) {
  Value result{Type::String};
  for (const Value& part : parts) {
    if (result.text.size() <= limits::kStringBytes) result.text += part.display();
  }
  return result;
}

}  // namespace

const Value& Evaluator::evaluate(const Expression& expression) {
  const size_t base = depth_;
  work += expression.count;
  const std::vector<Op>& ops = context_.story->ops;
  for (Index index = expression.first; index < expression.end() && !context_.fault.isRaised(); ++index)
    index += apply(ops[index]);
  if (context_.fault.isRaised() || expression.empty()) {
    depth_ = base;
    push(Type::None);
  }
  return stack_[--depth_];
}

bool Evaluator::isAvailable(Index node) {
  ++work;
  const Logic& logic = context_.story->logicOf(node);
  if (logic.once && context_.state.mark(node).count > 0) return false;
  if (logic.condition.empty()) return true;
  const Value& result = evaluate(logic.condition);
  if (result.type == Type::Boolean) return result.boolean();
  return expect(result, Type::Boolean, "if", context_.story->placeOf(logic.condition));
}

const Value& Evaluator::valueOf(Index index) {
  const Variable& variable = context_.story->variables[index];
  if (variable.formula.empty()) return context_.state.value(index);
  nest(variable.place);
  const Value& value = evaluate(variable.formula);
  --nestedEvaluations_;
  return value;
}

void Evaluator::assign(Index variable, const Value& value, Place place) {
  const Variable& target = context_.story->variables[variable];
  if (context_.fault.isRaised()) return;
  if (value.type != Type::None && (target.initial.type == Type::None || target.initial.type == value.type)) {
    if (context_.standIn != nullptr) context_.standIn->didAssign(variable);
    return context_.state.assign(variable, value);
  }
  const std::string_view wanted = target.initial.type == Type::None ? "a value" : describe(target.initial.type);
  context_.fault.raise("type-mismatch", place, "${} needs {}, but the game gave {}.",
                       {context_.story->view(target.name), wanted, describe(value.type)});
}

bool Evaluator::hasContent(const std::string_view& key) {
  const Story& story = *context_.story;
  const Index conversation = story.conversations.find(key);
  if (conversation == kNone) return false;
  const Index start = story.conversations[conversation].start;
  const Group* group = groupOf(story, start);
  if (group == nullptr || story.nodes[start].hasText) return true;
  nest(story.nodes[start].place);
  Index candidate = group->candidates.first;
  while (candidate < group->candidates.end() && !context_.fault.isRaised() && !isAvailable(candidate)) ++candidate;
  --nestedEvaluations_;
  return candidate < group->candidates.end();
}

// A chain in which each link asks twice for the next is short to write, and would never finish.
void Evaluator::nest(Place place) {
  nestedWork_ = nestedEvaluations_ == 0 ? 0 : nestedWork_ + 1;
  if (++nestedEvaluations_ > limits::kNesting)
    context_.fault.raise("too-deep", place, "This is past the limit of 200 levels of nesting.");
  if (nestedWork_ > limits::kSilentSteps)
    context_.fault.raise("silent-loop", place, "Working this out is past the limit of a million steps.");
}

Value& Evaluator::push(Type type, double number) {
  if (depth_ == stack_.size()) stack_.emplace_back();
  Value& value = stack_[depth_++];
  value.type = type;
  value.number = number;
  value.text.clear();
  return value;
}

// The load has checked every type that it could. What the game supplies is checked here.
bool Evaluator::expect(const Value& value, Type type, const char* user, Place place) {
  if (value.type == type || type == Type::None) return true;
  context_.fault.raise("type-mismatch", place, "{q} needs {}, not {}.", {user, describe(type), describe(value.type)});
  return false;
}

void Evaluator::checkResult(const Value& value, Place place) {
  if (!std::isfinite(value.number)) {
    context_.fault.raise("invalid-number", place,
                         "This gives no number. It divides by zero, or the result is too large.");
  } else if (value.type == Type::String && value.text.size() > limits::kStringBytes) {
    context_.fault.raise("too-large", place, "This string is past the limit of 1 MiB.");
  }
}

bool Evaluator::expectOperands(const Op& op) {
  const OpSignature signature = signatureOf(op);
  for (size_t operand = depth_ - signature.operands; operand < depth_; ++operand) {
    if (!expect(stack_[operand], signature.takes, signature.symbol, op.place)) return false;
  }
  return true;
}

Index Evaluator::apply(const Op& op) {
  // Most ops are values, which take nothing.
  if (op.code > OpCode::Variable && !expectOperands(op)) return 0;

  switch (op.code) {
    case OpCode::Number: push(Type::Number, op.number); break;
    case OpCode::Boolean: push(Type::Boolean, op.number); break;
    case OpCode::String: push(Type::String).text = context_.story->view(context_.story->strings[op.operand]); break;
    case OpCode::Variable: read(op); break;
    case OpCode::Not: top().number = top().boolean() ? 0 : 1; break;
    case OpCode::Negate: top().number = -top().number; break;
    case OpCode::SkipIfFalse:
    case OpCode::SkipIfTrue: return top().boolean() == (op.code == OpCode::SkipIfTrue) ? op.operand : 0;
    case OpCode::Join:
    case OpCode::Builtin:
    case OpCode::HostCall: applyCall(op); break;
    default: applyBinary(op);
  }
  return 0;
}

void Evaluator::read(const Op& op) {
  const Variable& variable = context_.story->variables[op.operand];
  if (!variable.formula.empty()) {
    // Its result is left where this op's belongs.
    valueOf(op.operand);
    ++depth_;
    return;
  }
  if (context_.standIn != nullptr) context_.standIn->willRead(op);
  const Value& value = context_.state.value(op.operand);
  Value& copy = push(value.type, value.number);
  if (value.type == Type::String) copy.text = value.text;
  // One that is declared with no value may be tested for that.
  if (value.type != Type::None || variable.declared) return;
  context_.fault.raise("unset-variable", op.place, "${} has no value. Give it a default, or set it first.",
                       {context_.story->view(variable.name)});
}

void Evaluator::applyBinary(const Op& op) {
  Value& right = stack_[--depth_];
  Value& left = top();
  // Numbers that are further apart than this cannot show alike.
  constexpr double kNear = 1e-13;
  if (op.code >= OpCode::Less && left.number != right.number &&
      std::abs(left.number - right.number) < kNear * std::abs(left.number)) {
    left.number = asShown(left.number);
    right.number = asShown(right.number);
  }
  const auto answer = [this](bool result) {
    --depth_;
    push(Type::Boolean, result ? 1 : 0);
  };
  switch (op.code) {
    case OpCode::Add: {
      const Type type = left.type == Type::String ? Type::String : Type::Number;
      if (!expect(left, type, "+", op.place) || !expect(right, type, "+", op.place)) return;
      left.number += right.number;
      if (type == Type::String) left.text += right.text;
      break;
    }
    case OpCode::Subtract: left.number -= right.number; break;
    case OpCode::Multiply: left.number *= right.number; break;
    case OpCode::Divide: left.number /= right.number; break;
    case OpCode::Remainder: left.number = remainderOf(op, left.number, right.number); break;
    case OpCode::Less: return answer(left.number < right.number);
    case OpCode::LessOrEqual: return answer(left.number <= right.number);
    case OpCode::Greater: return answer(left.number > right.number);
    case OpCode::GreaterOrEqual: return answer(left.number >= right.number);
    case OpCode::Equal: return answer(left == right);
    case OpCode::NotEqual: return answer(left != right);
    case OpCode::Xor: return answer(left.boolean() != right.boolean());
    // The left side of And or Or did not settle it.
    default: return answer(right.boolean());
  }
  checkResult(left, op.place);
}

void Evaluator::applyCall(const Op& op) {
  const std::span<const Value> arguments = std::span(stack_).subspan(depth_ - op.count, op.count);
  Value result = op.code == OpCode::Join
                     ? joined(arguments)
                     : (op.code == OpCode::Builtin ? callBuiltin(op, arguments, context_) : callGame(op, arguments));
  checkResult(result, op.place);
  depth_ -= op.count;
  push(Type::None) = std::move(result);
}

Value Evaluator::callGame(const Op& op, const std::span<const Value>& arguments) {
  const std::string_view name = context_.story->view(context_.story->functions[op.operand].name);
  const Index function = context_.functions.find(name);
  Value result;
  if (function == kNone && context_.standIn != nullptr) return context_.standIn->answer(op);
  if (function == kNone) {
    NearestName nearest(name);
    for (const FunctionSignature& defined : context_.functions.signatures()) nearest.consider(defined.name);
    for (const BuiltinSignature& builtin : kBuiltins) nearest.consider(builtin.name);
    context_.fault.raise("unknown-function", op.place, "The game has not defined {}().{?}", {name, nearest.best()});
    return result;
  }
  const Status status = context_.functions.call(function, arguments, result);
  if (!status.ok())
    context_.fault.raise("function-failed", op.place, "{}() failed: {}", {name, status.refusal().message});
  return result;
}

}  // namespace palaver
