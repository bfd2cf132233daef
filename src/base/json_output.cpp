#include "base/json_output.h"

#include <cmath>

namespace palaver {

void write(JsonOutput& json, const std::string_view& text) {
  json.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void write(JsonOutput& json, double number) {
  // As a double, 5 would be written 5.0.
  constexpr double kLargestExact = 0x1p53;
  if (number == std::trunc(number) && std::abs(number) <= kLargestExact) {
    json.Int64(static_cast<int64_t>(number));
  } else {
    json.Double(number);
  }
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
