#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "base/json_output.h"

namespace palaver {

// The keys from a file's root to a value. In a list, a key is the item's number.
using JsonPath = std::vector<std::string>;

JsonPath operator/(JsonPath path, std::string_view key);

// As it is, but without comments.
void write(JsonOutput& json, JsonValue value);

// The key of a value that is a member of an object.
inline JsonValue keyOf(JsonValue member) { return JsonValue(member.token() - 1); }

// JSON with the text that it was parsed from.
class ParsedJson {
 public:
  explicit ParsedJson(std::string_view text);
  ParsedJson(const ParsedJson&) = delete;
  ParsedJson& operator=(const ParsedJson&) = delete;

  [[nodiscard]] bool isValid() const { return isValid_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  // Only if it is valid.
  [[nodiscard]] JsonValue root() const { return document_.root(); }
  [[nodiscard]] std::optional<JsonValue> at(std::span<const std::string> path) const;
  // These two take a value of this JSON. The root is its own container.
  [[nodiscard]] JsonValue containerOf(JsonValue value) const;
  [[nodiscard]] JsonPath pathOf(JsonValue value) const;

 private:
  std::string text_;
  JsonDocument document_;
  // For each token, its container. They are found when one is first asked for.
  mutable std::vector<const JsonToken*> containers_;
  bool isValid_ = false;
};

}  // namespace palaver
