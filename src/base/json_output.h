#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <concepts>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "base/value.h"

// RapidJSON writes the JSON. A type joins in by having a `write(JsonOutput&, const Type&)` of its own.

namespace palaver {

using JsonOutput = rapidjson::Writer<rapidjson::StringBuffer>;

void write(JsonOutput& json, const std::string_view& text);
// The number must be finite.
void write(JsonOutput& json, double number);
// No value is null.
void write(JsonOutput& json, const Value& value);

void write(JsonOutput& json, std::same_as<bool> auto value) { json.Bool(value); }
void write(JsonOutput& json, std::integral auto number)
  requires(!std::same_as<decltype(number), bool>)
{
  write(json, static_cast<double>(number));
}
void write(JsonOutput& json, const std::invocable<JsonOutput&> auto& writeItself) { writeItself(json); }

template <typename Item>
void write(JsonOutput& json, const std::optional<Item>& item) {
  if (item) return write(json, *item);
  json.Null();
}

template <std::ranges::range Items>
  requires(!std::convertible_to<Items, std::string_view>)
void write(JsonOutput& json, const Items& items) {
  json.StartArray();
  for (const auto& item : items) write(json, item);
  json.EndArray();
}

// For text that is written as null when it is empty.
inline std::optional<std::string_view> orNull(const std::string_view& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

// An object that is open for as long as this lives.
class JsonObject {
 public:
  explicit JsonObject(JsonOutput& json);
  JsonObject(const JsonObject&) = delete;
  JsonObject& operator=(const JsonObject&) = delete;
  ~JsonObject();

  // The member's value is for the caller to write.
  JsonOutput& key(const std::string_view& name);

  template <typename Item>
  JsonObject& add(const char* name, const Item& item) {
    write(key(name), item);
    return *this;
  }

 private:
  JsonOutput& json_;
};

// The same for a list.
class JsonArray {
 public:
  explicit JsonArray(JsonOutput& json);
  JsonArray(const JsonArray&) = delete;
  JsonArray& operator=(const JsonArray&) = delete;
  ~JsonArray();

  template <typename Item>
  JsonArray& add(const Item& item) {
    write(json_, item);
    return *this;
  }

 private:
  JsonOutput& json_;
};

// A writer together with the text that it has written.
class JsonText {
 public:
  JsonText();
  JsonText(const JsonText&) = delete;
  JsonText& operator=(const JsonText&) = delete;
  ~JsonText();

  JsonOutput& output() { return output_; }
  [[nodiscard]] std::string text() const;

 private:
  rapidjson::StringBuffer buffer_;
  JsonOutput output_;
};

template <typename Item>
std::string toJson(const Item& item) {
  JsonText json;
  write(json.output(), item);
  return json.text();
}

}  // namespace palaver
