#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/json.h"

namespace palaver {

// One member of an object, for a reader to match against the keys it knows and to read with its type checked.
// A wrong type is reported and reads as empty, so that one load finds every problem.
class JsonField {
 public:
  JsonField(JsonValue::Member member, Diagnostics& diagnostics)
      : value(member.value), key_(member.key), name_(member.key.string()), diagnostics_(diagnostics) {}

  // A key whose value is null counts as left out, so it matches nothing.
  bool is(std::string_view key) {
    if (name_.size() == key.size() && sameText(name_, key)) return !value.is(JsonType::Null);
    if (triedCount_ < tried_.size()) tried_[triedCount_++] = key.data();
    return false;
  }

  // For a key that matched nothing. It is allowed, but one that looks like a slip for a known key earns a warning.
  void ignore() const;

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] Place keyPlace() const { return key_.place(); }
  [[nodiscard]] JsonValue::Member member() const { return {key_, value}; }
  // The same key with one item of its list.
  [[nodiscard]] JsonField withValue(JsonValue item) const { return {{key_, item}, diagnostics_}; }

  [[nodiscard]] std::string_view string() const { return isString() ? value.string() : ""; }
  [[nodiscard]] double number() const { return expect(JsonType::Number, "a number") ? value.number() : 0; }
  [[nodiscard]] bool boolean() const;
  // A whole number from `least` to `most`. It reads as `least` if it is not.
  [[nodiscard]] int32_t integer(int32_t least, int32_t most) const;
  // A string, or a whole number that stands for its digits. Nothing if it is neither.
  [[nodiscard]] std::optional<std::string_view> key() const {
    return value.is(JsonType::String) ? value.string() : wholeNumber();
  }
  // The place of a string among `words`, which are separated by ", ". Zero if it is not among them.
  [[nodiscard]] uint8_t oneOf(std::string_view words) const;
  [[nodiscard]] JsonValue::Children<JsonValue::Member> members() const {
    static_cast<void>(isObject());
    return value.members();
  }
  [[nodiscard]] JsonValue::Children<JsonValue> items() const {
    if (!value.is(JsonType::Array)) reject("a list in [ ]");
    return value.items();
  }
  // The items of a list, or else the value as the only item.
  [[nodiscard]] JsonValue::Children<JsonValue> oneOrMany() const {
    return value.is(JsonType::Array) ? value.items() : JsonValue::Children<JsonValue>(value, 1);
  }

  [[nodiscard]] bool isObject() const { return expect(JsonType::Object, "an object in { }"); }
  [[nodiscard]] bool isString() const { return expect(JsonType::String, "text in quotation marks"); }
  [[nodiscard]] bool expect(JsonType type, std::string_view expected) const {
    if (!value.is(type)) reject(expected);
    return value.is(type);
  }
  void reject(std::string_view expected) const;

  JsonValue value;

 private:
  [[nodiscard]] std::optional<std::string_view> wholeNumber() const;

  JsonValue key_;
  std::string_view name_;
  Diagnostics& diagnostics_;
  // The keys are string literals. Only the first triedCount_ are set.
  std::array<const char*, 40> tried_;
  size_t triedCount_ = 0;
};

}  // namespace palaver
