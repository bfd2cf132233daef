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
