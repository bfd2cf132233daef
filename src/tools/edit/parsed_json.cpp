#include "tools/edit/parsed_json.h"

#include "base/value.h"

namespace palaver {

JsonPath operator/(JsonPath path, std::string_view key) {
  path.emplace_back(key);
  return path;
}

void write(JsonOutput& json, JsonValue value) {
  if (value.is(JsonType::Array)) {
    JsonArray list(json);
    for (const JsonValue item : value.items()) list.add(item);
  } else if (value.is(JsonType::Object)) {
    JsonObject object(json);
    for (const auto member : value.members()) write(object.key(member.key.string()), member.value);
  } else {
    write(json, value.asValue());
  }
}

ParsedJson::ParsedJson(std::string_view text) : text_(withoutByteOrderMarks(text)) {
  Diagnostics diagnostics;
  isValid_ = document_.parse(text_, 0, diagnostics);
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
