#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/json.h"
#include "base/keywords.h"

namespace palaver {

class JsonFields;

// A member of an object that is to be read later, if there was one.
struct JsonEntry {
  const JsonToken* key = nullptr;

  explicit operator bool() const { return key != nullptr; }
};

// One member of an object, for a reader to match against the keys it knows and to read with its type checked.
// A wrong type is reported and reads as empty, so that one load finds every problem.
class JsonField {
 public:
  JsonField(JsonEntry entry, Diagnostics& diagnostics);
  // For a value with no key.
  JsonField(JsonValue value, Diagnostics& diagnostics);

  // A key whose value is null counts as left out, so it matches nothing.
  bool is(const char* key);
  // For a key that matched nothing. It is allowed, but one that looks like a slip for a known key earns a warning.
  void ignore() const;

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] Place keyPlace() const { return key_.place(); }
  [[nodiscard]] JsonEntry entry() const { return {key_.token()}; }
  // A member of this object. If it is missing that is reported, and the object stands in so that reading can go on.
  [[nodiscard]] JsonField require(const char* key) const;

  [[nodiscard]] std::string_view string() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] bool boolean() const;
  // A whole number from `least` to `most`. It reads as `least` if it is not.
  [[nodiscard]] int32_t integer(int32_t least, int32_t most) const;
  // A string, or a whole number that stands for its digits. Nothing if it is neither.
  [[nodiscard]] std::optional<std::string_view> key() const;
  [[nodiscard]] std::string_view keyOrEmpty() const;
  // What a string means among these keywords. It reads as the first if it is none of them.
  template <typename Meaning, size_t kCount>
  [[nodiscard]] Meaning oneOf(const Keywords<Meaning, kCount>& keywords) const {
    const std::optional<Meaning> meaning = meaningOf(keywords, value.string());
    if (!meaning) reject(("one of " + listWords(keywords)).c_str());
    return meaning.value_or(keywords.front().meaning);
  }

  [[nodiscard]] JsonFields members() const;
  // Each item of a list has the list's key.
  [[nodiscard]] JsonFields items() const;
  // These two give nothing for another type, and do not report it.
  [[nodiscard]] JsonFields membersIfAny() const;
  [[nodiscard]] JsonFields itemsIfAny() const;
  // The items of a list, or else the value as the only item.
  [[nodiscard]] JsonFields oneOrMany() const;

  [[nodiscard]] bool isObject() const;
  [[nodiscard]] bool isString() const;
  [[nodiscard]] bool expect(JsonType type, const char* expected) const;
  void reject(const char* expected) const;

  JsonValue value;

 private:
  friend class JsonFields;

  JsonValue key_;
  Diagnostics& diagnostics_;
  size_t triedCount_ = 0;
  // The keys are string literals. Only the first triedCount_ are set.
  std::array<const char*, 40> tried_;
};

// A range for a `for` loop, which moves one field along its container.
class JsonFields {
 public:
  struct Cursor {
    JsonFields& fields;

    bool operator!=(std::default_sentinel_t /*end*/) const { return fields.next(); }
    JsonField& operator*() const { return fields.field_; }
    void operator++() const {}
  };

  // Empty unless the owner's value is of this type. Type::Null gives the value itself.
  JsonFields(const JsonField& owner, JsonType type);
  Cursor begin() { return {*this}; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

 private:
  bool next();

  JsonValue next_;
  uint32_t left_;
  bool hasKeys_;
  JsonField field_;
};

}  // namespace palaver
