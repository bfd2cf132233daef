#include "tools/edit/parsed_json.h"

#include "base/value.h"

#include <algorithm>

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

JsonValue ParsedJson::containerOf(JsonValue value) const {
  const JsonToken* first = root().token();
  if (containers_.empty()) {
    containers_.resize(document_.tokens.size(), first);
    for (const JsonToken& token : document_.tokens) {
      for (const JsonValue item : JsonValue(&token).items()) containers_[item.token() - first] = &token;
      for (const auto member : JsonValue(&token).members()) containers_[member.value.token() - first] = &token;
    }
  }
  return JsonValue(containers_[value.token() - first]);
}

JsonPath ParsedJson::pathOf(JsonValue value) const {
  JsonPath path;
  for (; value.token() != root().token(); value = containerOf(value)) {
    const JsonValue container = containerOf(value);
    double position = 0;
    for (const JsonValue item : container.items()) position += item.token() < value.token() ? 1 : 0;
    path.push_back(container.is(JsonType::Array) ? formatNumber(position) : std::string(keyOf(value).string()));
  }
  std::ranges::reverse(path);
  return path;
}

}  // namespace palaver
