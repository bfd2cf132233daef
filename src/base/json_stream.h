#pragma once

#include <rapidjson/rapidjson.h>

#include <climits>
#include <cstring>
#include <limits>

// The parser is built for speed, but its exact arithmetic for long decimals is large and seldom runs.
#ifdef __clang__
#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
#endif
#include <rapidjson/internal/strtod.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <rapidjson/reader.h>

#include <string>

#include "base/byte_scan.h"
#include "base/text.h"

namespace palaver {

// A stream for RapidJSON's in-place mode that never writes to the file, which diagnostics still need. It passes over
// a string's plain bytes a word at a time, and copies only the strings that have escapes.
class JsonStream {
 public:
  using Ch = char;

  // Zeros must follow the text, as they do in a SourceFile.
  explicit JsonStream(const char* text) : text_(text), at_(text), token_(text) {}

  [[nodiscard]] char Peek() const { return *at_; }
  char Take() { return *at_++; }
  [[nodiscard]] size_t Tell() const { return static_cast<size_t>(at_ - text_); }

  char* PutBegin() {
    const char* start = at_;
    for (;; at_ += scan::kWidth) {
      const uint64_t stops = scan::endsJsonText(scan::load(at_));
      if (stops == 0) continue;
      at_ += scan::firstMatch(stops);
      break;
    }
    plainSize_ = static_cast<size_t>(at_ - start);
    hasEscapes_ = *at_ != '"';
    if (hasEscapes_) unescaped_.assign(start, plainSize_);
    return nullptr;
  }

  void Put(char byte) {
    if (hasEscapes_) putUnescaped(byte);
  }

  // RapidJSON ends each string with a zero, and expects it to be counted.
  size_t PutEnd(char* /*begin*/) const { return hasEscapes_ ? unescaped_.size() : plainSize_ + 1; }

  void skipWhitespace() {
    const char* at = at_;
    while (isSpace(*at)) ++at;
    at_ = token_ = at;
  }

  // Where the value being read begins.
  [[nodiscard]] uint32_t tokenOffset() const { return static_cast<uint32_t>(token_ - text_); }
  [[nodiscard]] bool hasEscapes() const { return hasEscapes_; }
  [[nodiscard]] const char* unescaped() const { return unescaped_.data(); }

 private:
  // RapidJSON has a great many calls to Put, and a copy of this at each would only add to the download.
  [[gnu::noinline]] void putUnescaped(char byte) { unescaped_.push_back(byte); }

  const char* text_;
  const char* at_;
  const char* token_;
  size_t plainSize_ = 0;
  bool hasEscapes_ = false;
  std::string unescaped_;
};

}  // namespace palaver

template <>
inline void rapidjson::SkipWhitespace(palaver::JsonStream& is) {
  is.skipWhitespace();
}
