#include "base/json_writer.h"

#include <cmath>

#include "base/text.h"

namespace palaver {
namespace {

constexpr size_t kWord = sizeof(uint64_t);

// Whether any byte is a quotation mark, a backslash or below a space.
bool needsEscape(uint64_t word) {
  constexpr uint64_t kOnes = 0x0101010101010101U;
  // Flipping one bit puts the quotation mark just above the controls, and leaves them below it.
  const uint64_t lowered = word ^ (kOnes * ('"' ^ ' '));
  const uint64_t backslashes = word ^ (kOnes * '\\');
  return (((lowered - (kOnes * (' ' + 1))) | (backslashes - kOnes)) & ~word & (kOnes << 7U)) != 0;
}

}  // namespace

JsonWriter& JsonWriter::put(char c) {
  *text_.spare(1) = c;
  text_.claim(1);
  return *this;
}

JsonWriter& JsonWriter::beginItem(char first) {
  const char last = text_.empty() ? ':' : text_.back();
  char* out = text_.spare(2);
  const size_t comma = last != '{' && last != '[' && last != ':' ? 1 : 0;
  out[0] = ',';
  out[comma] = first;
  text_.claim(comma + 1);
  return *this;
}

JsonWriter& JsonWriter::word(std::string_view text) {
  beginItem(text.front());
  for (size_t at = 1; at < text.size(); ++at) put(text[at]);
  return *this;
}

JsonWriter& JsonWriter::key(const char* key) { return string(key).put(':'); }

JsonWriter& JsonWriter::string(std::string_view text) {
  beginItem('"');
  char* out = text_.spare(text.size());
  size_t at = 0;
  for (; at + kWord <= text.size() && !needsEscape(wordOf(&text[at])); at += kWord)
    std::memcpy(out + at, &text[at], kWord);
  for (char c = 0; at < text.size() && (c = text[at]) != '"' && c != '\\' && static_cast<uint8_t>(c) >= ' '; ++at)
    out[at] = c;
  text_.claim(at);
  for (; at < text.size(); ++at) putEscaped(text[at]);
  *text_.spare(1) = '"';
  text_.claim(1);
  return *this;
}

[[gnu::noinline]] void JsonWriter::putEscaped(char c) {
  if (c == '\n' || c == '"' || c == '\\') {
    put('\\').put(c == '\n' ? 'n' : c);
  } else if (static_cast<uint8_t>(c) < ' ') {
    put('\\').put('u').put('0').put('0').put(hexDigit(c / 16)).put(hexDigit(c % 16));
  } else {
    put(c);
  }
}

JsonWriter& JsonWriter::stringOrNull(std::string_view text) { return text.empty() ? null() : string(text); }

JsonWriter& JsonWriter::number(double number) {
  // Most numbers in a save are one digit.
  if (number >= 0 && number < 10 && number == std::trunc(number))
    return beginItem(hexDigit(static_cast<unsigned>(number)));
  return word(formatNumber(number));
}

JsonWriter& JsonWriter::boolean(bool value) { return word(value ? "true" : "false"); }

JsonWriter& JsonWriter::null() { return word("null"); }

}  // namespace palaver
