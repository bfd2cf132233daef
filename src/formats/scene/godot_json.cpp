// Godot's way of saving a scene, changed byte for byte into what the JSON parser takes, so that no position moves.
#include <algorithm>

#include "base/byte_scan.h"
#include "base/json.h"

namespace palaver {
namespace {

// Stand-ins that valid UTF-8 never holds.
constexpr char kLineBreak = '\xFF';
constexpr char kTab = '\xFE';

// From a string's opening quotation mark to its closing one.
size_t maskString(char* text, size_t size, size_t at) {
  for (++at; at < size && text[at] != '"'; ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') {
      text[at] = '\\';
      text[at + 1] = 'n';
    }
    if (text[at] == '\n' || text[at] == '\r') text[at] = kLineBreak;
    if (text[at] == '\t') text[at] = kTab;
    if (text[at] == '\\') ++at;
  }
  return at;
}

// A list may hold bare numbers where an object may not, so the outer `{ 0: a, 1: b }` becomes `[ 0, a, 1, b ]`.
// Returns whether there was an outer object.
bool mask(char* text, size_t size) {
  bool isObject = false;
  size_t depth = 0;
  for (size_t at = 0; at < size; ++at) {
    char& c = text[at];
    if (c == '"') {
      at = maskString(text, size, at);
    } else if (c == '/') {
      const bool isBlock = text[at + 1] == '*';
      at = std::min(std::string_view(text, size).find(isBlock ? "*/" : "\n", at + 2), size) + (isBlock ? 1 : 0);
    } else if (c == '{' || c == '[') {
      if (depth++ > 0) continue;
      isObject = c == '{';
      c = '[';
    } else if (c == '}' || c == ']') {
      if (--depth == 0) c = ']';
    } else if (c == ':' && depth == 1) {
      c = ',';
    }
  }
  return isObject;
}

}  // namespace

bool JsonDocument::parseGodot(const SourceFile& file, TextStore& store, Diagnostics& diagnostics) {
  std::string masked(file.text());
  const bool isObject = mask(masked.data(), masked.size());
  masked.append(scan::kWidth, '\0');
  if (!parse(file, store.keep(masked), store, diagnostics)) return false;

  for (const JsonToken& token : tokens_) {
    const std::string_view string = JsonValue(&token).string();
    // Every string is in the store, either within the masked copy or unescaped.
    for (char& c : std::span(const_cast<char*>(string.data()), string.size())) {  // NOLINT(*-const-cast)
      if (c == kLineBreak || c == kTab) c = c == kTab ? '\t' : '\n';
    }
  }
  if (!isObject) return true;

  JsonToken& outer = tokens_.front();
  Index item = 0;
  for (const JsonValue key : root().items()) {
    if (item++ % 2 == 1) continue;
    if (item == outer.size || !(key.is(JsonType::Number) || key.is(JsonType::String))) {
      diagnostics.error("json-syntax", key.place(), "A node's number, a colon and the node should come here.");
      return false;
    }
    if (!key.is(JsonType::Number)) continue;
    std::string_view digits = key.digits();
    if (endsWith(digits, ".0")) digits.remove_suffix(2);
    tokens_[key.token_ - tokens_.data()] = {
        JsonType::String, nextIndex(digits), key.place(), key.source(), {key.source()}};
  }
  outer.type = JsonType::Object;
  outer.size /= 2;
  return true;
}

}  // namespace palaver
