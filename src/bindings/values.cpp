#include "bindings/values.h"

#include <cmath>

namespace palaver {

using emscripten::val;

Value toValue(const val& value) {
  if (value.isTrue() || value.isFalse()) return Value::ofBoolean(value.isTrue());
  if (value.isString()) return Value::ofString(value.as<std::string>());
  if (!value.isNumber()) return {};
  const auto number = value.as<double>();
  return std::isfinite(number) ? Value::ofNumber(number) : Value{};
}

val toJavaScript(const Value& value) {
  switch (value.type) {
    case Type::Number: return val(value.number);
    case Type::String: return val(value.text);
    case Type::Boolean: return val(value.boolean());
    case Type::None: break;
  }
  return val::undefined();
}

HostFunction toHostFunction(val function) {
  return [function = std::move(function)](std::span<const Value> arguments, Value& result) -> Status {
    val list = val::array();
    for (size_t index = 0; index < arguments.size(); ++index) list.set(index, toJavaScript(arguments[index]));
    const val returned = function(list);
    result = toValue(returned);
    if (result.type != Type::None || returned.isUndefined()) return {};
    return {"function-failed", {returned[0].as<std::string>()}};
  };
}

}  // namespace palaver
