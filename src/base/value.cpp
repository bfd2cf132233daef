#include "base/value.h"

namespace palaver {

std::string_view describe(Type type) {
  switch (type) {
    case Type::Number: return "a number";
    case Type::String: return "a string";
    case Type::Boolean: return "a boolean";
    case Type::None: break;
  }
  return "nothing";
}

Value Value::ofNumber(double number) { return {Type::Number, number}; }
Value Value::ofBoolean(bool value) { return {Type::Boolean, value ? 1.0 : 0.0}; }
Value Value::ofString(const std::string_view& text) { return {Type::String, 0, std::string(text)}; }

bool Value::operator==(const Value& other) const {
  return type == other.type && (type == Type::String ? text == other.text : number == other.number);
}

std::string Value::display() const {
  switch (type) {
    case Type::Number: return displayNumber(number);
    case Type::String: return text;
    case Type::Boolean: return boolean() ? "True" : "False";
    case Type::None: break;
  }
  return {};
}

}  // namespace palaver
