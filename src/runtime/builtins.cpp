#include <algorithm>
#include <cmath>

#include "runtime/context.h"

namespace palaver {
namespace {

uint32_t visitsOf(const Context& context, std::span<const Value> ids) {
  const Path path = pathOfVisit(*context.story, context.state.dormant, ids);
  const Index mark = findMark(*context.story, path);
  return mark == kNone ? context.state.dormant.countOf(path) : context.state.mark(mark).count;
}

double roundToPlaces(double number, double places) {
  double scale = 1;
  for (int place = 0; place < std::min(places, 15.0); ++place) scale *= 10;
  return std::round(number * scale) / scale;
}

// The forms of .NET's that scripts use: F2 for two decimals, N2 with thousands marked as well, P0 for a percentage, D3
// for leading zeros, and a picture such as 00.0. Any other leaves the number as it is.
std::string formatNumberAs(std::string_view form, double number) {
  constexpr size_t kMostDigits = 15;
  const char letter = toLower(form.front());
  const bool isPicture = form.find_first_not_of("0.") == std::string_view::npos;
  if (!isPicture && !hasAny({&letter, 1}, "fnpd")) return formatNumber(number);
  if (letter == 'p') number *= 100;
  if (!std::isfinite(number)) return formatNumber(number);
  const size_t point = findAny(form, ".");
  const auto digits = static_cast<size_t>(
      std::clamp(parseNumber(form.substr(1)).value_or(letter == 'd' ? 0 : 2), 0.0, double{kMostDigits}));
  size_t width = letter == 'd' ? digits : 0;
  const size_t places =
      isPicture ? std::min(form.size() - std::min(point + 1, form.size()), kMostDigits) : digits - width;
  if (isPicture) width = point;
  const std::string plain = formatFixed(std::abs(number), places);
  const size_t whole = findAny(plain, ".");
  std::string text = number < 0 ? "-" : "";
  for (size_t left = std::max(whole, width); left > 0; --left) {
    text += left > whole ? '0' : plain[whole - left];
    if (letter == 'n' && left > 1 && left % 3 == 1) text += ',';
  }
  text.append(plain, whole);
  if (letter == 'p') text += '%';
  return text;
}

// Replaces the first {0} or {0:FORM}.
std::string format(std::string_view pattern, const Value& value) {
  const size_t start = pattern.find("{0");
  const size_t end = pattern.find('}', start);
  if (end == std::string_view::npos) return std::string(pattern);
  const bool hasForm = end > start + 3 && value.type == Type::Number;
  return join({pattern.substr(0, start),
               hasForm ? formatNumberAs(pattern.substr(start + 3, end - start - 3), value.number) : value.display(),
               pattern.substr(end + 1)});
}

double calculate(Builtin builtin, double a, double b) {
  switch (builtin) {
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
    case Builtin::Format: return Value::ofString(format(arguments[0].display(), arguments[1]));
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
  switch (builtin) {
    case Builtin::Random: return Value::ofNumber(roll(op, 0, 1, false));
    case Builtin::RandomRangeFloat: return Value::ofNumber(roll(op, first, last, false));
    case Builtin::RandomRange: return Value::ofNumber(roll(op, first, last, true));
    case Builtin::Dice: return Value::ofNumber(roll(op, 1, std::max(first, 1.0), true));
    default: return Value::ofNumber(calculate(builtin, first, last));
  }
}

double Context::roll(const Op& op, double from, double to, bool whole) {
  const double least = whole ? std::ceil(std::min(from, to)) : from;
  const double range = whole ? std::floor(std::max(from, to)) - least + 1 : to - from;
  const std::optional<double> given = oracle == nullptr ? std::nullopt : oracle->roll(op, whole ? range : 0);
  const double part = (given ? *given : state.random.fraction()) * range;
  return least + (whole ? std::floor(part) : part);
}

Value Context::convertToNumber(const Op& op, const Value& value) {
  const std::optional<double> number = value.type == Type::String ? parseNumber(trim(value.text)) : value.number;
  if (!number) fail("type-mismatch", op.place, "{q} is not a number.", {value.text});
  return Value::ofNumber(number.value_or(0));
}

Value Context::convertToBoolean(const Op& op, const Value& value) {
  if (value.type != Type::String) return Value::ofBoolean(value.boolean());
  const bool isTrue = equalsIgnoringCase(trim(value.text), "true");
  if (!isTrue && !equalsIgnoringCase(trim(value.text), "false")) {
    fail("type-mismatch", op.place, "{q} is neither true nor false.", {value.text});
  }
  return Value::ofBoolean(isTrue);
}

bool Context::hasContent(std::string_view key) {
  const Index conversation = story->conversations.find(key);
  if (conversation == kNone) return false;
  const Index start = story->conversations[conversation].start;
  const Index group = story->logicOf(start).group;
  if (group == kNone || story->nodes[start].hasText()) return true;
  nest(story->nodes[start].place);
  const Range candidates = story->groups[group].candidates;
  Index candidate = candidates.first;
  while (candidate < candidates.end() && !failed() && !isAvailable(candidate)) ++candidate;
  --nestedEvaluations_;
  return candidate < candidates.end();
}

}  // namespace palaver
