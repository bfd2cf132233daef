#include "base/json_writer.h"

#include <algorithm>
#include <cmath>

#include "base/byte_scan.h"

namespace palaver {
namespace {

bool needsEscapes(std::string_view text) {
  if (text.size() < scan::kWidth) {
    return std::ranges::any_of(text, [](char c) { return c == '"' || c == '\\' || static_cast<uint8_t>(c) < ' '; });
  }
  return scan::anyWord(text.size(), [&](size_t offset) { return scan::endsJsonText(scan::load(&text[offset])) != 0; });
}

}  // namespace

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
  if (needsEscapes(text)) {
    writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    return *this;
  }
  // RapidJSON would copy it a byte at a time. This leaves it only the comma or colon to write.
  writer_.RawValue("", 0, rapidjson::kStringType);
  char* quoted = buffer_.Push(text.size() + 2);
  quoted[0] = quoted[text.size() + 1] = '"';
  text.copy(quoted + 1, text.size());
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
