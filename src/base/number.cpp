#include "base/number.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/text.h"

// JavaScript's own conversions give the same results, and spare a player 6 KB of tables and long arithmetic.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

EM_JS_DEPS(palaver_numbers, "$UTF8ToString,$stringToUTF8")
EM_JS(double, palaverNearestDouble, (const char* digits, size_t size), { return Number(UTF8ToString(digits, size)); })
EM_JS(size_t, palaverShortestDigits, (double number, char* digits, size_t size),
      { return stringToUTF8(String(number).replace("+", ""), digits, size); })
#else
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <clocale>
#include <cstdlib>

static double palaverNearestDouble(const char* digits, size_t size) {
  std::string text(digits, size);
  if (const size_t point = text.find('.'); point != std::string::npos)
    text.replace(point, 1, std::localeconv()->decimal_point);
  return std::strtod(text.c_str(), nullptr);
}

static size_t palaverShortestDigits(double number, char* digits, size_t size) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer>(buffer).Double(number);
  const std::string_view text = buffer.GetString();
  return text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)).copy(digits, size);
}
#endif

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
  Digits digits;
  return std::string(formatFinite(number, digits));
}

std::string_view formatFinite(double number, Digits& digits) {
  // Most numbers are small and whole, and quick to write.
  if (!(number >= 0 && number <= UINT32_MAX) || number != std::trunc(number))
    return {digits.data(), palaverShortestDigits(number, digits.data(), digits.size())};
  char* const end = digits.data() + digits.size();
  char* first = end;
  for (auto rest = static_cast<uint32_t>(number); rest > 0 || first == end; rest /= 10)
    *--first = static_cast<char>('0' + (rest % 10));
  return {first, end};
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

double asShown(double number) {
  // Above this, fifteen digits would reach past the nearest whole numbers.
  constexpr double kLargest = 1e15;
  return number == std::trunc(number) || std::abs(number) > kLargest ? number : readNumber(displayNumber(number));
}

std::string formatFixed(double number, size_t places) {
  Decimal decimal(number);
  decimal.roundTo(decimal.point + static_cast<int>(places));
  return decimal.fixed(static_cast<int>(places));
}

double readNumber(const std::string_view& json) {
  // Most numbers in a story are small and whole, and quick to read.
  constexpr size_t kExactDigits = 15;
  if (json.size() <= kExactDigits && isDigits(json)) {
    return std::accumulate(json.begin(), json.end(), 0.0,
                           [](double sum, char digit) { return (sum * 10) + (digit - '0'); });
  }
  return palaverNearestDouble(json.data(), json.size());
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
