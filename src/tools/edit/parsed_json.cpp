#include "tools/edit/parsed_json.h"

#include "base/value.h"

namespace palaver {

JsonPath operator/(JsonPath path, std::string_view key) {
  path.emplace_back(key);
  return path;
}

std::string asJson(std::string_view text) { return std::string(JsonWriter().string(text).text()); }

void writePath(JsonWriter& json, const JsonPath& path) {
  json.beginArray();
  for (const std::string& key : path) json.string(key);
  json.endArray();
}

void writeValue(JsonWriter& json, JsonValue value) {
  if (value.is(JsonType::Array)) {
    json.beginArray();
    for (const JsonValue item : value.items()) writeValue(json, item);
    json.endArray();
  } else if (value.is(JsonType::Object)) {
    json.beginObject();
    for (const auto member : value.members()) writeValue(json.key(member.key.string()), member.value);
    json.endObject();
  } else {
    Value::ofJson(value).write(json);
  }
}

std::string_view keyOf(JsonValue value) {
  if (!value.is(JsonType::Number)) return value.string();
  const std::string_view digits = value.digits();
  return digits.substr(0, digits.size() - (digits.ends_with(".0") ? 2 : 0));
}

ParsedJson::ParsedJson(std::string_view text) : file_({}, text) {
  Diagnostics diagnostics;
  isValid_ = document_.parse(file_, store_, diagnostics);
}

std::optional<JsonValue> ParsedJson::at(std::span<const std::string> path) const {
  std::optional<JsonValue> value = isValid_ ? std::optional(root()) : std::nullopt;
  for (const std::string& key : path) {
    if (!value) break;
    const JsonValue container = *value;
    value = container.find(key);
    double number = container.is(JsonType::Array) ? parseNumber(key).value_or(-1) : -1;
    for (const JsonValue item : container.items()) {
      if (number-- == 0) value = item;
    }
  }
  return value;
}

}  // namespace palaver
