#include <algorithm>
#include <cmath>

#include "runtime/evaluating/builtins.h"

namespace palaver {
namespace {

uint32_t visitsOf(const Context& context, const std::span<const Value>& ids) {
  const Path path = pathOfVisit(*context.story, context.state.unmatched, ids);
  const Index mark = findMark(*context.story, path);
  return mark == kNone ? context.state.unmatched.countOf(path) : context.state.mark(mark).count;
}

double roundToPlaces(double number, double places) {
  double scale = 1;
  for (int place = 0; place < std::min(places, 15.0); ++place) scale *= 10;
  return std::round(number * scale) / scale;
}

// The forms of .NET's that scripts use: F2 for two decimals, N2 with thousands marked as well, P0 for a percentage, D3
// for leading zeros, and a picture such as 00.0. Any other leaves the number as it is.
std::string formatNumberAs(const std::string_view& form, double number) {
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
std::string format(const std::string_view& pattern, const Value& value) {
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

double roll(const Op& op, double from, double to, bool whole, Context& context) {
  const double least = whole ? std::ceil(std::min(from, to)) : from;
  const double range = whole ? std::floor(std::max(from, to)) - least + 1 : to - from;
  const std::optional<double> given =
      context.standIn == nullptr ? std::nullopt : context.standIn->roll(op, whole ? range : 0);
  const double part = (given ? *given : context.state.random.fraction()) * range;
  return least + (whole ? std::floor(part) : part);
}

// As .NET reads it: a decimal, perhaps with its thousands marked or with an exponent. "1,5" is refused, not taken
// for 15.
std::optional<double> parseAnyNumber(std::string text) {
  const size_t point = findAny(text, ".eE");
  for (size_t comma = point; comma > 4 && text[comma -= 4] == ',';) text.erase(comma, 1);
  const size_t exponent = findAny(text, "eE");
  const std::string_view power = exponent < text.size() ? std::string_view(text).substr(exponent + 1) : "0";
  if (!parseNumber(std::string_view(text).substr(0, exponent)) || !parseNumber(power) || hasAny(power, "."))
    return std::nullopt;
  return readNumber(text);
}

Value toNumber(const Op& op, const Value& value, PendingFault& fault) {
  const std::optional<double> number =
      value.type == Type::String ? parseAnyNumber(std::string(trim(value.text))) : value.number;
  if (!number) fault.raise("type-mismatch", op.place, "{q} is not a number.", {value.text});
  return Value::ofNumber(number.value_or(0));
}

Value toBoolean(const Op& op, const Value& value, PendingFault& fault) {
  if (value.type != Type::String) return Value::ofBoolean(value.boolean());
  const bool isTrue = equalsIgnoringCase(trim(value.text), "true");
  if (!isTrue && !equalsIgnoringCase(trim(value.text), "false")) {
    fault.raise("type-mismatch", op.place, "{q} is neither true nor false.", {value.text});
  }
  return Value::ofBoolean(isTrue);
}

}  // namespace

double remainderOf(const Op& op, double left, double right) {
  return op.number == kOfWholeNumbers ? std::fmod(std::nearbyint(asShown(left)), std::nearbyint(asShown(right)))
                                      : std::fmod(left, right);
}

Value callBuiltin(const Op& op, const std::span<const Value>& arguments, Context& context) {
  const auto builtin = static_cast<Builtin>(op.operand);
  const double first = arguments.empty() ? 0 : arguments.front().number;
  const double last = arguments.empty() ? 0 : arguments.back().number;
  switch (builtin) {
    case Builtin::Visited: return Value::ofBoolean(visitsOf(context, arguments) > 0);
    case Builtin::VisitedCount: return Value::ofNumber(visitsOf(context, arguments));
    case Builtin::HasAnyContent: return Value::ofBoolean(context.evaluator.hasContent(arguments[0].text));
    case Builtin::String:
    case Builtin::FormatInvariant: return Value::ofString(arguments[0].display());
    case Builtin::Format: return Value::ofString(format(arguments[0].display(), arguments[1]));
    case Builtin::Number: return toNumber(op, arguments[0], context.fault);
    case Builtin::Bool: return toBoolean(op, arguments[0], context.fault);
    case Builtin::Truthy: return Value::ofBoolean(arguments[0] != Value{} && arguments[0] != Value::ofBoolean(false));
    case Builtin::Random: return Value::ofNumber(roll(op, 0, 1, false, context));
    case Builtin::RandomRangeFloat: return Value::ofNumber(roll(op, first, last, false, context));
    case Builtin::RandomRange: return Value::ofNumber(roll(op, first, last, true, context));
    case Builtin::Dice: return Value::ofNumber(roll(op, 1, std::max(first, 1.0), true, context));
    default: return Value::ofNumber(calculate(builtin, builtin < Builtin::Min ? asShown(first) : first, last));
  }
}

}  // namespace palaver
