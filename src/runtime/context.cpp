#include "runtime/context.h"

#include <cmath>

#include "base/limits.h"
#include "base/spelling.h"

namespace palaver {
namespace {

Value joined(std::span<const Value> parts) {
  Value result{Type::String};
  for (const Value& part : parts) {
    if (result.text.size() <= limits::kStringBytes) result.text += part.display();
  }
  return result;
}

}  // namespace

const Value& Context::evaluate(Expression expression) {
  const size_t base = depth_;
  for (Index index = expression.first; index < expression.end() && !failed(); ++index)
    index += apply(story->ops[index]);
  if (failed()) {
    depth_ = base;
    push(Type::None);
  }
  return stack_[--depth_];
}

bool Context::holds(Expression condition) {
  if (condition.empty()) return true;
  const Value& result = evaluate(condition);
  if (result.type == Type::Boolean) return result.boolean();
  return expect(result, Type::Boolean, "if", story->placeOf(condition));
}

void Context::assign(Index variable, const Value& value, Place place) {
  const Variable& target = story->variables[variable];
  if (failed()) return;
  if (value.type != Type::None && (target.initial.type == Type::None || target.initial.type == value.type)) {
    if (oracle != nullptr) oracle->didAssign(variable);
    return state.assign(variable, value);
  }
  const std::string_view wanted = target.initial.type == Type::None ? "a value" : describe(target.initial.type);
  fail("type-mismatch", place, "${} needs {}, but the game gave {}.", {target.name, wanted, describe(value.type)});
}

Index Context::findConversation(std::string_view key, Place place) {
  const Status status = checkConversation(*story, key);
  if (!status.ok()) fail(literalOf(status.refusal().code), place, "{}", {status.refusal().message});
  return story->conversations.find(key);
}

void Context::defineFunction(const FunctionSignature& signature, const HostFunction& function) {
  Index index = signatures_.find(signature.name);
  if (index == kNone) index = signatures_.intern(functionNames_.keep(signature.name));
  const std::string_view keptName = signatures_[index].name;
  signatures_[index] = signature;
  signatures_[index].name = keptName;
  functions_.resize(signatures_.items.size());
  functions_[index] = std::make_unique<HostFunction>(function);
}

const Value& Context::valueOf(Index index) {
  const Variable& variable = story->variables[index];
  if (variable.formula.empty()) return state.value(index);
  nest(variable.place);
  const Value& value = evaluate(variable.formula);
  --nestedEvaluations_;
  return value;
}

// A chain in which each link asks twice for the next is short to write, and would never finish.
void Context::nest(Place place) {
  nestedWork_ = nestedEvaluations_ == 0 ? 0 : nestedWork_ + 1;
  if (++nestedEvaluations_ > limits::kNesting)
    fail("too-deep", place, "This is past the limit of 200 levels of nesting.");
  if (nestedWork_ > limits::kSilentSteps)
    fail("silent-loop", place, "Working this out is past the limit of a million steps.");
}

std::string Context::pluralCategory(Index language, double number, bool ordinal) {
  const std::string_view tag = story->languages[language].tag;
  Value category;
  const std::array arguments{Value::ofString(tag), Value::ofNumber(number), Value::ofBoolean(ordinal)};
  if (tag != "en" && pluralRules && (*pluralRules)(arguments, category).ok() && category.type == Type::String)
    return category.text;
  if (!ordinal) return number == 1 ? "one" : "other";
  const double ones = std::fmod(number, 10);
  const bool isTeen = std::fmod(number, 100) - ones == 10;
  if (isTeen) return "other";
  return ones == 1 ? "one" : (ones == 2 ? "two" : (ones == 3 ? "few" : "other"));
}

void Context::fail(const char* code, Place place, const char* form, Parts parts) {
  if (failed()) return;
  fault.code = code;
  fault.place = place;
  fault.message = fill(form, parts);
}

Diagnostic Context::takeFault() {
  return errorAt(*story, std::exchange(fault.code, nullptr), fault.place, "{}", {fault.message});
}

Value& Context::push(Type type, double number) {
  if (depth_ == stack_.size()) stack_.emplace_back();
  Value& value = stack_[depth_++];
  value.type = type;
  value.number = number;
  return value;
}

// The load has checked every type that it could. What the game supplies is checked here.
bool Context::expect(const Value& value, Type type, const char* user, Place place) {
  if (value.type == type) return true;
  fail("type-mismatch", place, "{q} needs {}, not {}.", {user, describe(type), describe(value.type)});
  return false;
}

void Context::checkResult(const Value& value, Place place) {
  if (!std::isfinite(value.number)) {
    fail("invalid-number", place, "This gives no number. It divides by zero, or the result is too large.");
  } else if (value.type == Type::String && value.text.size() > limits::kStringBytes) {
    fail("too-large", place, "This string is past the limit of 1 MiB.");
  }
}

Index Context::apply(const Op& op) {
  switch (op.code) {
    case OpCode::Number: push(Type::Number, op.number); break;
    case OpCode::Boolean: push(Type::Boolean, op.number); break;
    case OpCode::String: push(Type::String).text = story->strings[op.operand]; break;
    case OpCode::Variable: {
      if (!story->variables[op.operand].formula.empty()) {
        // Its result is left where this op's belongs.
        valueOf(op.operand);
        ++depth_;
        break;
      }
      if (oracle != nullptr) oracle->willRead(op);
      const Value& value = state.value(op.operand);
      push(Type::None) = value;
      // One that is declared with no value may be tested for that.
      if (value.type != Type::None || story->variables[op.operand].declared) break;
      fail("unset-variable", op.place, "${} has no value. Give it a default, or set it first.",
           {story->variables[op.operand].name});
      break;
    }
    case OpCode::Not:
      if (expect(top(), Type::Boolean, "not", op.place)) top().number = top().boolean() ? 0 : 1;
      break;
    case OpCode::Negate:
      if (expect(top(), Type::Number, "-", op.place)) top().number = -top().number;
      break;
    case OpCode::SkipIfFalse:
    case OpCode::SkipIfTrue:
      expect(top(), Type::Boolean, symbolOf(op.code), op.place);
      return top().boolean() == (op.code == OpCode::SkipIfTrue) ? op.operand : 0;
    case OpCode::Join:
    case OpCode::Builtin:
    case OpCode::HostCall: applyCall(op); break;
    default: applyBinary(op);
  }
  return 0;
}

void Context::applyBinary(const Op& op) {
  const Value& right = stack_[--depth_];
  Value& left = top();
  const auto answer = [&left](bool result) {
    left.type = Type::Boolean;
    left.number = result ? 1 : 0;
  };
  if (op.code == OpCode::Equal || op.code == OpCode::NotEqual)
    return answer((left == right) == (op.code == OpCode::Equal));

  Type operands = op.code >= OpCode::And ? Type::Boolean : Type::Number;
  if (op.code == OpCode::Add && left.type == Type::String) operands = Type::String;
  if (left.type != operands || right.type != operands) {
    expect(left.type != operands ? left : right, operands, symbolOf(op.code), op.place);
    return;
  }
  switch (op.code) {
    case OpCode::Add:
      left.number += right.number;
      if (operands == Type::String) left.text += right.text;
      break;
    case OpCode::Subtract: left.number -= right.number; break;
    case OpCode::Multiply: left.number *= right.number; break;
    case OpCode::Divide: left.number /= right.number; break;
    case OpCode::Remainder: left.number = std::fmod(left.number, right.number); break;
    case OpCode::Less: return answer(left.number < right.number);
    case OpCode::LessOrEqual: return answer(left.number <= right.number);
    case OpCode::Greater: return answer(left.number > right.number);
    case OpCode::GreaterOrEqual: return answer(left.number >= right.number);
    case OpCode::Xor: return answer(left.boolean() != right.boolean());
    // The left side of And or Or did not settle it.
    default: return answer(right.boolean());
  }
  checkResult(left, op.place);
}

void Context::applyCall(const Op& op) {
  const std::span<const Value> arguments = std::span(stack_).subspan(depth_ - op.count, op.count);
  const Value result = op.code == OpCode::Join
                           ? joined(arguments)
                           : (op.code == OpCode::Builtin ? callBuiltin(op, arguments) : callHost(op, arguments));
  checkResult(result, op.place);
  depth_ -= op.count;
  push(Type::None) = result;
}

Value Context::callHost(const Op& op, std::span<const Value> arguments) {
  const std::string_view name = story->strings[op.operand];
  const Index function = signatures_.find(name);
  Value result;
  if (function == kNone && oracle != nullptr) return oracle->answer(op);
  if (function == kNone) {
    NearestName nearest(name);
    for (const FunctionSignature& defined : signatures_.items) nearest.consider(defined.name);
    for (const BuiltinSignature& builtin : kBuiltins) nearest.consider(builtin.name);
    fail("unknown-function", op.place, "The game has not defined {}().{?}", {name, nearest.best()});
    return result;
  }
  inHostFunction_ = true;
  const Status status = (*functions_[function])(arguments, result);
  inHostFunction_ = false;
  if (!status.ok()) fail("function-failed", op.place, "{}() failed: {}", {name, status.refusal().message});
  return result;
}

}  // namespace palaver
