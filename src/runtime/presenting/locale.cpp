#include "runtime/presenting/locale.h"

#include <array>
#include <cmath>
#include <utility>

namespace palaver {

bool Locale::ask(const std::string_view& tag, const Story& story) {
  wanted_ = tag;
  const std::vector<Index> before = std::exchange(translations_, matchLanguage(story, tag, likelyTag));
  return before != translations_;
}

std::string Locale::pluralCategory(const std::string_view& language, double number, bool ordinal) const {
  Value category;
  const std::array arguments{Value::ofString(language), Value::ofNumber(number), Value::ofBoolean(ordinal)};
  if (!isWord(language, "en") && pluralRules && pluralRules(arguments, category).ok() && category.type == Type::String)
    return category.text;
  if (!ordinal) return number == 1 ? "one" : "other";
  const double ones = std::fmod(number, 10);
  const bool isTeen = std::fmod(number, 100) - ones == 10;
  if (isTeen) return "other";
  return ones == 1 ? "one" : (ones == 2 ? "two" : (ones == 3 ? "few" : "other"));
}

}  // namespace palaver
