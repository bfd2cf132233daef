#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/diagnostics.h"
#include "base/source.h"
#include "base/text.h"

namespace palaver {

enum class JsonType : uint8_t { Null, False, True, Number, String, Array, Object };

// A key or a value. Those inside a container follow it.
struct JsonToken {
  JsonType type;
  // A string's or a number's bytes, or a container's items.
  uint32_t size;
  Place place;
  // Where it begins in the file's text.
  const char* source;
  union {
    // A string's content.
    const char* text;
    // How many tokens a container spans.
    uint32_t span;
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
  [[nodiscard]] Place place() const { return token_->place; }
  [[nodiscard]] const char* source() const { return token_->source; }
  // How many items or members it has.
  [[nodiscard]] uint32_t size() const { return isContainer() ? token_->size : 0; }
  [[nodiscard]] double number() const { return is(JsonType::Number) ? readNumber(digits()) : 0; }
  // A number as it was typed.
  [[nodiscard]] std::string_view digits() const {
    return is(JsonType::Number) ? std::string_view(token_->source, token_->size) : std::string_view();
  }
  [[nodiscard]] std::string_view string() const {
    return is(JsonType::String) ? std::string_view(token_->text, token_->size) : std::string_view();
  }
  [[nodiscard]] bool hasEscapes() const { return is(JsonType::String) && token_->text != token_->source + 1; }
  [[nodiscard]] Children<JsonValue> items() const;
  [[nodiscard]] Children<Member> members() const;
  [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;
  [[nodiscard]] bool has(const char* key) const;

 private:
  friend class JsonDocument;
  friend class JsonField;
  friend class JsonFields;

  [[nodiscard]] bool isContainer() const { return type() >= JsonType::Array; }
  [[nodiscard]] JsonValue following() const { return JsonValue(token_ + (isContainer() ? token_->span : 1)); }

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

  [[gnu::always_inline]] void operator++() {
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

// Parsed JSON as a flat list of tokens. Unlike RapidJSON's own tree it knows where each value is in the file, and a
// string with no escapes stays a view of the file.
class JsonDocument {
 public:
  // Takes comments and trailing commas. Reports duplicate keys, and returns false if the syntax is broken.
  // Strings with escapes go to `store`, so every string outlives the document.
  bool parse(const SourceFile& file, TextStore& store, Diagnostics& diagnostics) {
    return parse(file, file.text(), store, diagnostics);
  }
  // Also takes bare numbers as the outer keys, and raw line breaks in strings. It is in formats/scene.
  bool parseGodot(const SourceFile& file, TextStore& store, Diagnostics& diagnostics);
  [[nodiscard]] JsonValue root() const { return JsonValue(tokens_.data()); }
  [[nodiscard]] size_t objectCount() const { return objectCount_; }

 private:
  friend class JsonTokenWriter;

  // `bytes` stands for the file's text, and is as long before the zeros that follow it.
  bool parse(const SourceFile& file, std::string_view bytes, TextStore& store, Diagnostics& diagnostics);

  List<JsonToken> tokens_;
  size_t objectCount_ = 0;
};

}  // namespace palaver
