#include "base/decimal.h"

#include <rapidjson/document.h>
#include <rapidjson/internal/dtoa.h>

#include <array>
#include <cmath>

#include "base/text.h"

namespace palaver {

std::string shortestDecimal(double number) {
  std::array<char, 32> buffer{};
  std::string_view digits(buffer.data(), rapidjson::internal::dtoa(number, buffer.data()));
  if (endsWith(digits, ".0")) digits.remove_suffix(2);
  return std::string(digits);
}

double nearestNumber(std::string_view decimal) {
  // Unlike strtod, RapidJSON pays no heed to the game's locale. But JSON has neither 007 nor .5.
  while (decimal.size() > 1 && decimal[0] == '0' && isDigit(decimal[1])) decimal.remove_prefix(1);
  const std::string json = join({decimal.starts_with('.') ? "0" : "", decimal});
  rapidjson::Document number;
  number.Parse<rapidjson::kParseFullPrecisionFlag>(json.c_str());
  return number.IsNumber() ? number.GetDouble() : INFINITY;
}

}  // namespace palaver
