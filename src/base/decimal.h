#pragma once

#include <string>
#include <string_view>

// Exact conversion between numbers and decimals. It takes large tables, so in the WASM it is JavaScript's: there
// src/bindings/decimal.cpp is linked in place of decimal.cpp.
namespace palaver {

// The shortest decimal that reads back as the same finite number.
std::string shortestDecimal(double number);
// The number nearest to a decimal with no sign. It is infinite if that is too large.
double nearestNumber(std::string_view decimal);

}  // namespace palaver
