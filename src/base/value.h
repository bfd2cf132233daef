#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/keywords.h"
#include "base/number.h"

namespace palaver {

// None is the type of no value. As a variable's type, it means that the variable takes any.
enum class Type : uint8_t { None, Number, String, Boolean };

// As JavaScript names them.
inline constexpr Keywords<Type, 4> kTypeNames{
    {{"any", Type::None}, {"number", Type::Number}, {"string", Type::String}, {"boolean", Type::Boolean}}};

// "a number", "a string" and so on.
std::string_view describe(Type type);

struct Value {
  Type type = Type::None;
  // Also a boolean, as 0 or 1. Always finite.
  double number = 0;
  // Means something only for a string.
  std::string text;

  static Value ofNumber(double number);
  static Value ofBoolean(bool value);
  static Value ofString(const std::string_view& text);

  [[nodiscard]] bool boolean() const { return number != 0; }
  bool operator==(const Value& other) const;

  // As a player reads it.
  [[nodiscard]] std::string display() const;
};

}  // namespace palaver
