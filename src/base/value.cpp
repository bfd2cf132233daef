#include "base/value.h"

#include <algorithm>
#include <cmath>

#include "base/json.h"
#include "base/json_writer.h"

namespace palaver {
namespace {

// Fifteen digits hide binary rounding, so that 0.1 + 0.2 reads 0.3.
double roundForDisplay(double number) {
  if (number == std::trunc(number)) return number;
  double scale = 1;
  while (std::abs(number) * scale < 1e14 && scale < 1e22) scale *= 10;
  return std::round(number * scale) / scale;
}

bool isDigits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

}  // namespace

std::string_view describe(Type type) {
  return wordAt("nothing, a number, a string, a boolean", static_cast<size_t>(type));
}

Value Value::ofString(std::string_view text) { return {Type::String, 0, std::string(text)}; }

void Value::become(const Value& other) {
  type = other.type;
  number = other.number;
  if (type == Type::String) text = other.text;
}

Value Value::ofJson(JsonValue json) {
  if (json.is(JsonType::Number)) return ofNumber(json.number());
  if (json.is(JsonType::String)) return ofString(json.string());
  return json.isBoolean() ? ofBoolean(json.is(JsonType::True)) : Value{};
}

std::string Value::display() const {
  switch (type) {
    case Type::Number: return formatNumber(roundForDisplay(number));
    case Type::String: return text;
    case Type::Boolean: return boolean() ? "True" : "False";
    case Type::None: break;
  }
  return {};
}

void Value::write(JsonWriter& json) const {
  switch (type) {
    case Type::Number: json.number(number); break;
    case Type::String: json.string(text); break;
    case Type::Boolean: json.boolean(boolean()); break;
    case Type::None: json.null(); break;
  }
}

std::optional<double> parseNumber(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const size_t point = findAny(text, ".");
  const std::string_view whole = text.substr(0, point);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  if (!(isDigits(whole) || whole.empty()) || !isDigits(point < text.size() ? fraction : whole)) return std::nullopt;

  const double number = sign * readNumber(text);
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace palaver
