#pragma once

#include <iterator>
#include <optional>
#include <vector>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/source.h"
#include "base/value.h"

namespace palaver {

enum class JsonType : uint8_t { Null, False, True, Number, String, Array, Object };

// A key or a value. Those inside a container follow it.
struct JsonToken {
  JsonType type;
  // A string's or a number's bytes, or a container's items.
  uint32_t size;
  Place place;
  // Where it begins in the text that was parsed.
  const char* source;
  union {
    // A string's content, with its escapes undone.
    const char* text;
    // How many tokens a container spans.
    uint32_t span;
    double number;
  };
};

// A value in a document. Asked for the wrong type, it gives an empty result.
class JsonValue {
 public:
  template <typename Item>
  class Children;
  struct Member;

  explicit JsonValue(const JsonToken* token) : token_(token) {}

  [[nodiscard]] JsonType type() const { return token_->type; }
  [[nodiscard]] bool is(JsonType expected) const { return type() == expected; }
  [[nodiscard]] bool isBoolean() const { return is(JsonType::True) || is(JsonType::False); }
  [[nodiscard]] bool isContainer() const { return type() >= JsonType::Array; }
  [[nodiscard]] Place place() const { return token_->place; }
  [[nodiscard]] const char* source() const { return token_->source; }
  [[nodiscard]] const JsonToken* token() const { return token_; }
  // How many items or members it has.
  [[nodiscard]] uint32_t size() const { return isContainer() ? token_->size : 0; }

  [[nodiscard]] double number() const { return is(JsonType::Number) ? token_->number : 0; }
  // A number as it was typed.
  [[nodiscard]] std::string_view digits() const;
  [[nodiscard]] std::string_view string() const;
  // A string, or a number as its digits. Tools that hold every number as a float write 12 as 12.0.
  [[nodiscard]] std::string_view asKey() const;
  // No value for null, a list or an object.
  [[nodiscard]] Value asValue() const;

  [[nodiscard]] Children<JsonValue> items() const;
  [[nodiscard]] Children<Member> members() const;
  [[nodiscard]] std::optional<JsonValue> find(const std::string_view& key) const;
  [[nodiscard]] bool has(const char* key) const;
  // What comes after this value and all that is inside it.
  [[nodiscard]] JsonValue following() const { return JsonValue(token_ + (isContainer() ? token_->span : 1)); }

 private:
  const JsonToken* token_;
};

struct JsonValue::Member {
  JsonValue key;
  JsonValue value;
};

// A container's items or members, as a range that is its own iterator.
template <typename Item>
class JsonValue::Children {
 public:
  Children(JsonValue first, uint32_t count) : at_(first), left_(count) {}

  [[nodiscard]] Children begin() const { return *this; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  bool operator!=(std::default_sentinel_t /*end*/) const { return left_ > 0; }
  Item operator*() const {
    if constexpr (std::is_same_v<Item, Member>) {
      return {at_, JsonValue(at_.token_ + 1)};
    } else {
      return at_;
    }
  }
  void operator++() {
    at_ = JsonValue(at_.token_ + (std::is_same_v<Item, Member> ? 1 : 0)).following();
    --left_;
  }

 private:
  JsonValue at_;
  uint32_t left_;
};

inline JsonValue::Children<JsonValue> JsonValue::items() const {
  return {JsonValue(token_ + 1), is(JsonType::Array) ? token_->size : 0};
}

inline JsonValue::Children<JsonValue::Member> JsonValue::members() const {
  return {JsonValue(token_ + 1), is(JsonType::Object) ? token_->size : 0};
}

// What RapidJSON has parsed, as a flat list of tokens. RapidJSON's own tree does not know where each value stands in
// the file, which every message needs.
struct JsonDocument {
  // Takes comments and trailing commas. Reports duplicate keys, and returns false if the syntax is broken.
  // `text` begins at `start`, and must outlive the document.
  bool parse(const std::string_view& text, Place start, Diagnostics& diagnostics,
             size_t mostTokens = limits::kJsonTokens);

  [[nodiscard]] JsonValue root() const { return JsonValue(tokens.data()); }

  std::vector<JsonToken> tokens;
  // A copy of the text, in which RapidJSON has undone the strings' escapes.
  std::string strings;
  size_t objectCount = 0;
};

}  // namespace palaver
