#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "base/json_writer.h"

namespace palaver {

// The keys from a file's root to a value. In a list, a key is the item's number.
using JsonPath = std::vector<std::string>;

JsonPath operator/(JsonPath path, std::string_view key);
std::string asJson(std::string_view text);
void writePath(JsonWriter& json, const JsonPath& path);
// As it is, but without comments.
void writeValue(JsonWriter& json, JsonValue value);
// A string, or a number as its digits.
std::string_view keyOf(JsonValue value);

// JSON with the text that it was parsed from.
class ParsedJson {
 public:
  explicit ParsedJson(std::string_view text);
  ParsedJson(const ParsedJson&) = delete;
  ParsedJson& operator=(const ParsedJson&) = delete;

  [[nodiscard]] bool isValid() const { return isValid_; }
  [[nodiscard]] std::string_view text() const { return file_.text(); }
  // Only if it is valid.
  [[nodiscard]] JsonValue root() const { return document_.root(); }
  [[nodiscard]] std::optional<JsonValue> at(std::span<const std::string> path) const;

 private:
  SourceFile file_;
  TextStore store_;
  JsonDocument document_;
  bool isValid_ = false;
};

}  // namespace palaver
