#include "base/json_fields.h"

#include <algorithm>
#include <cmath>

#include "base/spelling.h"

namespace palaver {
namespace {

std::string describe(JsonValue value) {
  switch (value.type()) {
    case JsonType::Null: return "null";
    case JsonType::False: return "false";
    case JsonType::True: return "true";
    case JsonType::Number: return join({"the number ", value.digits().substr(0, 40)});
    case JsonType::String: return join({"the text ", quote(value.string())});
    case JsonType::Array: return "a list";
    case JsonType::Object: break;
  }
  return "an object";
}

}  // namespace

void JsonField::ignore() const {
  if (value.is(JsonType::Null)) return;
  NearestName nearest(name_);
  for (size_t i = 0; i < triedCount_; ++i) nearest.consider(tried_[i]);
  if (nearest.best().empty()) return;
  diagnostics_.warn("unknown-key", keyPlace(), {"The key ", quote(name_), " is ignored.", didYouMean(nearest.best())});
}

bool JsonField::boolean() const {
  if (!value.isBoolean()) reject("true or false");
  return value.is(JsonType::True);
}

int32_t JsonField::integer(int32_t least, int32_t most) const {
  const double number = value.number();
  if (value.is(JsonType::Number) && number >= least && number <= most && number == std::trunc(number)) {
    return static_cast<int32_t>(number);
  }
  reject(join({"a whole number from ", formatNumber(least), " to ", formatNumber(most)}));
  return least;
}

std::optional<std::string_view> JsonField::wholeNumber() const {
  std::string_view digits = value.digits();
  // Tools that hold every number as a float write 12 as 12.0.
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  if (!digits.empty() && digits.find_first_of(".eE") == std::string_view::npos) return digits;
  reject("a key: text or a whole number");
  return std::nullopt;
}

uint8_t JsonField::oneOf(std::string_view words) const {
  const size_t position = findWord(words, value.string());
  if (position != std::string_view::npos) return static_cast<uint8_t>(position);
  reject(join({"one of ", words}));
  return 0;
}

void JsonField::reject(std::string_view expected) const {
  diagnostics_.error("wrong-type", value.place(),
                     {quote(name_), " should be ", expected, ", not ", describe(value), "."});
}

}  // namespace palaver
