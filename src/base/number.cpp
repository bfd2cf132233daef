#include "base/number.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/json.h"
#include "base/json_output.h"
#include "base/text.h"

namespace palaver {
namespace {

constexpr int kDisplayDigits = 15;

// The size of a number as 0.digits × 10^point. The digits have no zero at either end, so zero has none.
struct Decimal {
  explicit Decimal(double number) {
    const std::string text = formatNumber(std::abs(number));
    const size_t exponent = findAny(text, "e");
    digits = text.substr(0, exponent);
    const size_t whole = findAny(digits, ".");
    digits.erase(whole, 1);
    const size_t zeros = std::min(digits.find_first_not_of('0'), digits.size());
    digits.erase(0, zeros);
    point = static_cast<int>(whole) - static_cast<int>(zeros);
    if (exponent < text.size()) point += static_cast<int>(readNumber(std::string_view(text).substr(exponent + 1)));
    // Whole numbers are exact, and have no binary rounding to hide.
    roundTo(number == std::trunc(number) ? static_cast<int>(digits.size()) : kDisplayDigits);
  }

  [[nodiscard]] char digitAt(int index) const {
    return index >= 0 && index < static_cast<int>(digits.size()) ? digits[index] : '0';
  }

  void roundTo(int count) {
    const bool goesUp = digitAt(count) >= '5';
    digits.resize(std::clamp(count, 0, static_cast<int>(digits.size())));
    digits.erase(digits.find_last_not_of(goesUp ? '9' : '0') + 1);
    if (!goesUp) return;
    if (digits.empty()) {
      digits = "1";
      ++point;
    } else {
      ++digits.back();
    }
  }

  [[nodiscard]] std::string fixed(int places) const {
    std::string text;
    for (int index = std::min(point - 1, 0); index < point + places; ++index) {
      if (index == point) text += '.';
      text += digitAt(index);
    }
    return text;
  }

  std::string digits;
  int point = 0;
};

bool isDigits(const std::string_view& text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

}  // namespace

std::string formatNumber(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  std::string text = toJson(number);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

std::string displayNumber(double number) {
  if (number == std::trunc(number)) return formatNumber(number);
  // Below this, as in JavaScript, an exponent stands in for the zeros.
  constexpr int kLowestPoint = -5;
  Decimal decimal(number);
  const std::string exponent =
      decimal.point < kLowestPoint ? "e" + formatNumber(std::exchange(decimal.point, 1) - 1) : "";
  const int places = std::max(static_cast<int>(decimal.digits.size()) - decimal.point, 0);
  return join({number < 0 ? "-" : "", decimal.fixed(places), exponent});
}

std::string formatFixed(double number, size_t places) {
  Decimal decimal(number);
  decimal.roundTo(decimal.point + static_cast<int>(places));
  return decimal.fixed(static_cast<int>(places));
}

double readNumber(const std::string_view& json) {
  // Most numbers in a story are small and whole, and need no document of their own.
  constexpr size_t kExactDigits = 15;
  if (json.size() <= kExactDigits && isDigits(json)) {
    return std::accumulate(json.begin(), json.end(), 0.0,
                           [](double sum, char digit) { return (sum * 10) + (digit - '0'); });
  }
  JsonDocument document;
  Diagnostics unheard;
  return document.parse(json, 0, unheard) ? document.root().number() : INFINITY;
}

std::optional<double> parseNumber(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const size_t point = findAny(text, ".");
  const std::string_view whole = text.substr(0, point);
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  if (!(isDigits(whole) || whole.empty()) || !isDigits(point < text.size() ? fraction : whole)) return std::nullopt;
  while (text.size() > 1 && text[0] == '0' && isDigit(text[1])) text.remove_prefix(1);
  const double number = sign * (whole.empty() ? readNumber(join({"0", text})) : readNumber(text));
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace palaver
