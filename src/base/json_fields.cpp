#include "base/json_fields.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/spelling.h"

namespace palaver {
namespace {

std::string describe(JsonValue value) {
  switch (value.type()) {
    case JsonType::Null: return "null";
    case JsonType::False: return "false";
    case JsonType::True: return "true";
    case JsonType::Number: return fill("the number {}", {value.digits().substr(0, 40)});
    case JsonType::String: return fill("the text {q}", {value.string()});
    case JsonType::Array: return "a list";
    case JsonType::Object: break;
  }
  return "an object";
}

}  // namespace

JsonField::JsonField(JsonEntry entry, Diagnostics& diagnostics)
    : value(entry.key + 1), key_(entry.key), diagnostics_(diagnostics) {}

JsonField::JsonField(JsonValue value, Diagnostics& diagnostics)
    : value(value), key_(value), diagnostics_(diagnostics) {}

bool JsonField::is(const char* key) {
  const JsonToken& name = *key_.token();
  uint32_t same = 0;
  while (same < name.size && key[same] != '\0' && key[same] == name.text[same]) ++same;
  if (same == name.size && key[same] == '\0') return !value.is(JsonType::Null);
  if (triedCount_ < tried_.size()) tried_[triedCount_++] = key;
  return false;
}

JsonField JsonField::require(const char* key) const {
  if (const std::optional<JsonValue> found = value.find(key)) return {JsonEntry{found->token() - 1}, diagnostics_};
  diagnostics_.error("missing-key", value.place(), "{q} is missing.", {key});
  return {value, diagnostics_};
}

std::string_view JsonField::name() const { return key_.string(); }

std::string_view JsonField::string() const { return isString() ? value.string() : ""; }

double JsonField::number() const { return expect(JsonType::Number, "a number") ? value.number() : 0; }

void JsonField::ignore() const {
  if (value.is(JsonType::Null)) return;
  NearestName nearest(name());
  for (size_t i = 0; i < triedCount_; ++i) nearest.consider(tried_[i]);
  if (nearest.best().empty()) return;
  diagnostics_.warn("unknown-key", keyPlace(), "The key {q} is ignored.{?}", {name(), nearest.best()});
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
  reject(fill("a whole number from {} to {}", {formatNumber(least), formatNumber(most)}).c_str());
  return least;
}

std::optional<std::string_view> JsonField::key() const {
  if (value.is(JsonType::String) || (value.is(JsonType::Number) && !hasAny(value.asKey(), ".eE"))) return value.asKey();
  reject("a key: text or a whole number");
  return std::nullopt;
}

std::string_view JsonField::keyOrEmpty() const { return key().value_or(""); }

JsonFields JsonField::members() const {
  static_cast<void>(isObject());
  return membersIfAny();
}

JsonFields JsonField::items() const {
  static_cast<void>(expect(JsonType::Array, "a list in [ ]"));
  return itemsIfAny();
}

JsonFields JsonField::membersIfAny() const { return {*this, JsonType::Object}; }

JsonFields JsonField::itemsIfAny() const { return {*this, JsonType::Array}; }

JsonFields JsonField::oneOrMany() const {
  return {*this, value.is(JsonType::Array) ? JsonType::Array : JsonType::Null};
}

bool JsonField::isObject() const { return expect(JsonType::Object, "an object in { }"); }

bool JsonField::isString() const { return expect(JsonType::String, "text in quotation marks"); }

bool JsonField::expect(JsonType type, const char* expected) const {
  if (!value.is(type)) reject(expected);
  return value.is(type);
}

void JsonField::reject(const char* expected) const {
  diagnostics_.error("wrong-type", value.place(), "{q} should be {}, not {}.", {name(), expected, describe(value)});
}

JsonFields::JsonFields(const JsonField& owner, JsonType type)
    : next_(owner.value), left_(1), hasKeys_(type == JsonType::Object), field_(owner.key_, owner.diagnostics_) {
  if (type == JsonType::Null) return;
  left_ = owner.value.is(type) ? owner.value.token()->size : 0;
  next_ = JsonValue(next_.token() + 1);
}

bool JsonFields::next() {
  if (left_ == 0) return false;
  --left_;
  if (hasKeys_) field_.key_ = std::exchange(next_, JsonValue(next_.token() + 1));
  field_.value = next_;
  field_.triedCount_ = 0;
  next_ = next_.following();
  return true;
}

}  // namespace palaver
