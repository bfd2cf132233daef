#include "story/text.h"

#include <algorithm>

#include "base/text.h"

namespace palaver {

bool isColor(const std::string_view& value) {
  const auto isUpTo = [](char c, char last) { return toLower(c) >= 'a' && toLower(c) <= last; };
  if (!value.starts_with('#')) {
    return !value.empty() && value.size() <= 24 && std::ranges::all_of(value, [&](char c) { return isUpTo(c, 'z'); });
  }
  const size_t digits = value.size() - 1;
  return (digits == 3 || digits == 4 || digits == 6 || digits == 8) &&
         std::ranges::all_of(value.substr(1), [&](char c) { return isDigit(c) || isUpTo(c, 'f'); });
}

std::optional<double> parseSize(std::string_view value) {
  constexpr double kLargest = 4;
  constexpr double kNormalPixels = 16;
  const bool isPercent = value.ends_with('%');
  const bool isPixels = value.ends_with("px");
  value.remove_suffix(isPercent ? 1 : (isPixels ? 2 : 0));
  const std::optional<double> number = parseNumber(value);
  // Unity writes a change in pixels with its sign.
  if (number && !isPercent && (value[0] == '+' || value[0] == '-'))
    return std::clamp(1 + (*number / kNormalPixels), 1 / kLargest, kLargest);
  if (!number || *number <= 0) return std::nullopt;
  // Forums write a bare percentage and game engines bare pixels. The ranges that make sense do not overlap.
  double normal = 1;
  if (isPixels || *number > kLargest) normal = kNormalPixels;
  if (isPercent || (!isPixels && *number >= 50)) normal = 100;
  return std::clamp(*number / normal, 1 / kLargest, kLargest);
}

std::optional<double> parseSpeed(const std::string_view& value) {
  const std::optional<double> number = parseNumber(value);
  return number && *number > 0 ? std::optional(std::clamp(*number, 0.01, 1000.0)) : std::nullopt;
}

std::optional<double> parsePause(const std::string_view& value) {
  const std::optional<double> number = value.empty() ? 500 : parseNumber(value);
  return number && *number >= 0 ? std::optional(std::min(*number, 60'000.0)) : std::nullopt;
}

}  // namespace palaver
