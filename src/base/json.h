#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/source.h"
#include "base/text.h"

namespace palaver {

enum class JsonType : uint8_t { Null, False, True, Number, String, Array, Object };

class JsonValue;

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
  [[nodiscard]] JsonValue root() const;
  [[nodiscard]] size_t objectCount() const { return objectCount_; }

 private:
  friend class JsonValue;
  friend class JsonTokenWriter;

  // `bytes` stands for the file's text, and is as long before the zeros that follow it.
  bool parse(const SourceFile& file, std::string_view bytes, TextStore& store, Diagnostics& diagnostics);

  struct Token {
    uint32_t offset;
    // A container: how many tokens it spans. A number or a string: its index in numbers_ or unescaped_, or kNone.
    uint32_t link;
    // A string's bytes, or a container's items.
    uint32_t size : 29;
    uint32_t type : 3;
  };

  const char* text_ = nullptr;
  Place start_ = 0;
  std::vector<Token> tokens_;
  std::vector<double> numbers_;
  std::vector<const char*> unescaped_;
  size_t objectCount_ = 0;
};

// A value in a document. Asked for the wrong type, it gives an empty result.
class JsonValue {
 public:
  template <typename Item>
  class Children;
  struct Member;

  JsonValue(const JsonDocument* document, const JsonDocument::Token* token) : document_(document), token_(token) {}

  [[nodiscard]] JsonType type() const { return static_cast<JsonType>(token_->type); }
  [[nodiscard]] bool is(JsonType expected) const { return type() == expected; }
  [[nodiscard]] bool isBoolean() const { return is(JsonType::True) || is(JsonType::False); }
  [[nodiscard]] Place place() const { return document_->start_ + token_->offset; }
  // Where it begins in the file's text.
  [[nodiscard]] const char* source() const { return document_->text_ + token_->offset; }
  // How many items or members it has.
  [[nodiscard]] uint32_t size() const { return isContainer() ? token_->size : 0; }
  [[nodiscard]] double number() const { return is(JsonType::Number) ? document_->numbers_[token_->link] : 0; }
  // A number as it was typed.
  [[nodiscard]] std::string_view digits() const;
  [[nodiscard]] std::string_view string() const {
    if (!is(JsonType::String)) return {};
    return {hasEscapes() ? document_->unescaped_[token_->link] : source() + 1, token_->size};
  }
  [[nodiscard]] bool hasEscapes() const { return token_->link != kNone; }
  [[nodiscard]] Children<JsonValue> items() const;
  [[nodiscard]] Children<Member> members() const;
  [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;

 private:
  friend class JsonDocument;

  [[nodiscard]] bool isContainer() const { return type() >= JsonType::Array; }
  [[nodiscard]] JsonValue following() const { return {document_, token_ + (isContainer() ? token_->link : 1)}; }

  const JsonDocument* document_;
  const JsonDocument::Token* token_;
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
      return {at_, {at_.document_, at_.token_ + 1}};
    } else {
      return at_;
    }
  }

  void operator++() {
    if constexpr (std::is_same_v<Item, Member>) ++at_.token_;
    at_ = at_.following();
    --left_;
  }

 private:
  JsonValue at_;
  uint32_t left_;
};

inline JsonValue::Children<JsonValue> JsonValue::items() const {
  return {{document_, token_ + 1}, is(JsonType::Array) ? size() : 0};
}

inline JsonValue::Children<JsonValue::Member> JsonValue::members() const {
  return {{document_, token_ + 1}, is(JsonType::Object) ? size() : 0};
}

inline JsonValue JsonDocument::root() const { return {this, tokens_.data()}; }

}  // namespace palaver
