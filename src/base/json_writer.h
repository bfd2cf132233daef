#pragma once

#include <string_view>

#include "base/list.h"

namespace palaver {

// Writes compact JSON. RapidJSON's writer would add 3 KB to the download.
class JsonWriter {
 public:
  JsonWriter& beginObject() { return beginItem('{'); }
  JsonWriter& endObject() { return put('}'); }
  JsonWriter& beginArray() { return beginItem('['); }
  JsonWriter& endArray() { return put(']'); }
  JsonWriter& key(std::string_view key) { return string(key).put(':'); }
  JsonWriter& key(const char* key);
  JsonWriter& string(std::string_view text);
  JsonWriter& stringOrNull(std::string_view text);
  // The number must be finite.
  JsonWriter& number(double number);
  JsonWriter& boolean(bool value);
  JsonWriter& null();

  [[nodiscard]] std::string_view text() const { return {text_.data(), text_.size()}; }
  void reserve(size_t bytes) { text_.reserve(bytes); }
  // Makes ready for another document.
  void reset() { text_.clear(); }

 private:
  JsonWriter& put(char c);
  // Puts a comma before the item's first character, unless it is the first item or follows a key.
  JsonWriter& beginItem(char first);
  void putEscaped(char c);
  JsonWriter& word(std::string_view text);

  List<char> text_;
};

}  // namespace palaver
