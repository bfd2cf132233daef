#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "runtime/context.h"

namespace palaver {
namespace {

uint32_t visitsOf(const Context& context, std::span<const Value> ids) {
  const Path path{{ids.front().text, ids.back().text}, static_cast<uint8_t>(ids.size())};
  const Index mark = findMark(*context.story, path);
  return mark == kNone ? context.state.dormant.countOf(path) : context.state.mark(mark).count;
}

double wholeNumberBetween(Random& random, double from, double to) {
  const double least = std::ceil(std::min(from, to));
  return least + std::floor(random.fraction() * (std::floor(std::max(from, to)) - least + 1));
}

double roundToPlaces(double number, double places) {
  double scale = 1;
  for (int place = 0; place < std::min(places, 15.0); ++place) scale *= 10;
  return std::round(number * scale) / scale;
}

double calculate(Builtin builtin, double a, double b, Random& random) {
  switch (builtin) {
    case Builtin::Random: return random.fraction();
    case Builtin::RandomRange: return wholeNumberBetween(random, a, b);
    case Builtin::RandomRangeFloat: return a + (random.fraction() * (b - a));
    case Builtin::Dice: return wholeNumberBetween(random, 1, std::max(a, 1.0));
    case Builtin::Round: return std::round(a);
    case Builtin::RoundPlaces: return roundToPlaces(a, b);
    case Builtin::Floor: return std::floor(a);
    case Builtin::Ceil: return std::ceil(a);
    case Builtin::Inc: return std::floor(a) + 1;
    case Builtin::Dec: return std::ceil(a) - 1;
    case Builtin::Decimal: return a - std::trunc(a);
    case Builtin::Int: return std::trunc(a);
    case Builtin::Min: return std::min(a, b);
    default: return std::max(a, b);
  }
}

}  // namespace

Value Context::callBuiltin(const Op& op, std::span<const Value> arguments) {
  const BuiltinSignature& signature = kBuiltins[op.operand];
  for (const Value& argument : arguments) {
    if (signature.argument != Type::None && !expect(argument, signature.argument, signature.name, op.place)) return {};
  }
  const auto builtin = static_cast<Builtin>(op.operand);
  switch (builtin) {
    case Builtin::Visited: return Value::ofBoolean(visitsOf(*this, arguments) > 0);
    case Builtin::VisitedCount: return Value::ofNumber(visitsOf(*this, arguments));
    case Builtin::HasAnyContent: return Value::ofBoolean(hasContent(arguments[0].text));
    case Builtin::String:
    case Builtin::FormatInvariant: return Value::ofString(arguments[0].display());
    case Builtin::Number: return convertToNumber(op, arguments[0]);
    case Builtin::Bool: return convertToBoolean(op, arguments[0]);
    // As in Ruby, 0 and "" hold.
    case Builtin::Truthy:
      return Value::ofBoolean(arguments[0].type == Type::Boolean ? arguments[0].boolean()
                                                                 : arguments[0].type != Type::None);
    default: break;
  }
  const double first = arguments.empty() ? 0 : arguments.front().number;
  const double last = arguments.empty() ? 0 : arguments.back().number;
  return Value::ofNumber(calculate(builtin, first, last, state.random));
}

Value Context::convertToNumber(const Op& op, const Value& value) {
  const std::optional<double> number = value.type == Type::String ? parseNumber(trim(value.text)) : value.number;
  if (!number) fail("type-mismatch", op.place, {quote(value.text), " is not a number."});
  return Value::ofNumber(number.value_or(0));
}

Value Context::convertToBoolean(const Op& op, const Value& value) {
  if (value.type != Type::String) return Value::ofBoolean(value.boolean());
  const bool isTrue = equalsIgnoringCase(trim(value.text), "true");
  if (!isTrue && !equalsIgnoringCase(trim(value.text), "false")) {
    fail("type-mismatch", op.place, {quote(value.text), " is neither true nor false."});
  }
  return Value::ofBoolean(isTrue);
}

bool Context::hasContent(std::string_view key) {
  const Index conversation = story->conversations.find(key);
  if (conversation == kNone) return false;
  const Index start = story->conversations[conversation].start;
  const Index group = story->logicOf(start).group;
  if (group == kNone || story->nodes[start].hasText()) return true;
  // A candidate's condition may ask the same question.
  if (nestedEvaluations_ == limits::kNesting) {
    fail("too-deep", story->nodes[start].place, {"has_any_content() is past the limit of 200 levels of nesting."});
    return false;
  }
  ++nestedEvaluations_;
  const Range candidates = story->groups[group].candidates;
  Index candidate = candidates.first;
  while (candidate < candidates.end() && !isAvailable(candidate)) ++candidate;
  --nestedEvaluations_;
  return candidate < candidates.end();
}

}  // namespace palaver
