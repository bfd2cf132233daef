#pragma once

#include <rapidjson/reader.h>

#include "base/byte_scan.h"
#include "base/text.h"

namespace palaver {

// A stream for RapidJSON's in-place mode that never writes to the file, which diagnostics still need. It passes over
// a string's plain bytes a block at a time, and copies only the strings that have escapes.
class JsonStream {
 public:
  using Ch = char;

  // Zeros must follow the text, as they do in a SourceFile.
  explicit JsonStream(std::string_view text) : text_(text.data()), at_(text_), token_(text_) {}

  [[nodiscard]] char Peek() const { return *at_; }
  char Take() { return *at_++; }
  [[nodiscard]] size_t Tell() const { return static_cast<size_t>(at_ - text_); }

  [[gnu::always_inline]] char* PutBegin() {
    if (isAtNumber()) return const_cast<char*>(token_);  // NOLINT(*-const-cast)
    const char* start = at_;
    const char* block = start;
    uint32_t stops = 0;
    while ((stops = scan::endsJsonText(scan::load(block))) == 0) block += scan::kWidth;
    at_ = block + std::countr_zero(stops);
    plainSize_ = static_cast<size_t>(at_ - start);
    hasEscapes_ = *at_ != '"';
    if (hasEscapes_) beginUnescaped(start);
    return nullptr;
  }

  void Put(char byte) {
    if (hasEscapes_) putUnescaped(byte);
  }

  // RapidJSON ends each string with a zero, and expects it to be counted.
  size_t PutEnd(char* /*begin*/) const { return hasEscapes_ ? unescaped_.size() : plainSize_ + 1; }

  // Passes comments too. It stops at one that is broken, where the parser then finds a fault.
  void skipWhitespace() {
    token_ = at_;
    if (*at_ <= ' ' || *at_ == '/') skipGap();
  }

  // Where the value being read begins.
  [[nodiscard]] const char* token() const { return token_; }
  [[nodiscard]] uint32_t tokenOffset() const { return static_cast<uint32_t>(token_ - text_); }
  [[nodiscard]] bool isAtNumber() const { return isDigit(*token_) || *token_ == '-'; }
  [[nodiscard]] bool hasEscapes() const { return hasEscapes_; }
  [[nodiscard]] const char* unescaped() const { return unescaped_.data(); }

 private:
  [[gnu::noinline]] void skipGap() {
    constexpr uint32_t kFourSpaces = 0x20202020;
    const char* at = at_;
    for (;;) {
      while (isSpace(*at)) {
        ++at;
        while (static_cast<uint32_t>(wordOf(at)) == kFourSpaces) at += 4;
      }
      const char* end = *at == '/' ? endOfComment(at) : at;
      if (end == at) break;
      at = end;
    }
    at_ = token_ = at;
  }

  [[gnu::cold, gnu::noinline]] static const char* endOfComment(const char* start) {
    const bool isBlock = start[1] == '*';
    if (!isBlock && start[1] != '/') return start;
    const char* at = start + 2;
    while (*at != '\0' && (isBlock ? at[0] != '*' || at[1] != '/' : *at != '\n')) ++at;
    if (!isBlock) return at;
    return *at == '\0' ? start : at + 2;
  }

  [[gnu::noinline]] void beginUnescaped(const char* start) {
    unescaped_.clear();
    unescaped_.append({start, plainSize_});
  }

  // RapidJSON has a great many calls to Put, and a copy of this at each would only add to the download.
  [[gnu::noinline]] void putUnescaped(char byte) { unescaped_.push_back(byte); }

  const char* text_;
  const char* at_;
  const char* token_;
  size_t plainSize_ = 0;
  bool hasEscapes_ = false;
  List<char> unescaped_;
};

}  // namespace palaver

template <>
inline void rapidjson::SkipWhitespace(palaver::JsonStream& is) {
  is.skipWhitespace();
}
