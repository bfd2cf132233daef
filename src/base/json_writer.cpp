#include "base/json_writer.h"

#include <cmath>

namespace palaver {

JsonWriter::JsonWriter() : writer_(buffer_) {}

JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::beginObject() {
  writer_.StartObject();
  return *this;
}

JsonWriter& JsonWriter::endObject() {
  writer_.EndObject();
  return *this;
}

JsonWriter& JsonWriter::beginArray() {
  writer_.StartArray();
  return *this;
}

JsonWriter& JsonWriter::endArray() {
  writer_.EndArray();
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  writer_.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return *this;
}

JsonWriter& JsonWriter::number(double number) {
  constexpr double kLargestExactInteger = 9007199254740992.0;
  if (std::abs(number) <= kLargestExactInteger && number == std::trunc(number)) {
    writer_.Int64(static_cast<int64_t>(number));
  } else {
    writer_.Double(number);
  }
  return *this;
}

JsonWriter& JsonWriter::boolean(bool value) {
  writer_.Bool(value);
  return *this;
}

JsonWriter& JsonWriter::null() {
  writer_.Null();
  return *this;
}

JsonWriter& JsonWriter::reset() {
  buffer_.Clear();
  writer_.Reset(buffer_);
  return *this;
}

}  // namespace palaver
