#include "base/json_output.h"

#include "base/number.h"

namespace palaver {

void write(JsonOutput& json, const std::string_view& text) {
  json.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void write(JsonOutput& json, double number) {
  Digits digits;
  const std::string_view text = formatFinite(number, digits);
  json.RawValue(text.data(), text.size(), rapidjson::kNumberType);
}

void write(JsonOutput& json, const Value& value) {
  switch (value.type) {
    case Type::Number: return write(json, value.number);
    case Type::String: return write(json, value.text);
    case Type::Boolean: return write(json, value.boolean());
    case Type::None: json.Null();
  }
}

JsonObject::JsonObject(JsonOutput& json) : json_(json) { json_.StartObject(); }
JsonObject::~JsonObject() { json_.EndObject(); }

JsonOutput& JsonObject::key(const std::string_view& name) {
  write(json_, name);
  return json_;
}

JsonArray::JsonArray(JsonOutput& json) : json_(json) { json_.StartArray(); }
JsonArray::~JsonArray() { json_.EndArray(); }

JsonText::JsonText() : output_(buffer_) {}
JsonText::~JsonText() = default;

std::string JsonText::text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

}  // namespace palaver
