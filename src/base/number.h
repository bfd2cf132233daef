#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// Numbers as text. They are the same on every platform and in every locale.

namespace palaver {

// A decimal that reads back as the same number. Whole numbers have no point.
std::string formatNumber(double number);
// The same, for where making a string would take too long.
using Digits = std::array<char, 32>;
std::string_view formatFinite(double number, Digits& digits);

// As a player reads it. Fifteen digits hide binary rounding, so that 0.1 + 0.2 reads 0.3.
std::string displayNumber(double number);

// The number that a player reads. Those that show alike compare alike, so that 0.7 + 0.1 is not less than 0.8.
double asShown(double number);

// With just so many digits after the point, and never an exponent. The number must be finite, and not below zero.
std::string formatFixed(double number, size_t places);

// Reads a number that is known to be well formed. It is infinite if it is too large.
double readNumber(const std::string_view& json);

// Reads a decimal as people type it, such as `-12.5`, `007` or `.5`, with nothing around it.
std::optional<double> parseNumber(std::string_view text);

}  // namespace palaver
