#include "formats/scene/godot_json.h"
#include <algorithm>
#include <memory>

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
bool mask(char* text, size_t size, Place start, Diagnostics& diagnostics) {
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
      if (depth == 0 && isObject) {
        diagnostics.warn("json-syntax", start + static_cast<Place>(at), "This bracket closes nothing. Remove it.");
        c = ' ';
      } else if (--depth == 0) {
        c = ']';
      }
    } else if (c == ':' && depth == 1) {
      c = ',';
    }
  }
  return isObject;
}

}  // namespace

bool parseGodotJson(std::string& text, Place start, JsonDocument& document, Diagnostics& diagnostics) {
  const bool isObject = mask(text.data(), text.size(), start, diagnostics);
  if (!document.parse(text, start, diagnostics)) return false;
  std::ranges::replace(document.strings, kLineBreak, '\n');
  std::ranges::replace(document.strings, kTab, '\t');
  if (!isObject) return true;

  JsonToken& outer = document.tokens.front();
  Index item = 0;
  for (const JsonValue key : document.root().items()) {
    if (item++ % 2 == 1) continue;
    if (item == outer.size || !(key.is(JsonType::Number) || key.is(JsonType::String))) {
      diagnostics.error("json-syntax", key.place(), "A node's number, a colon and the node should come here.");
      return false;
    }
    const std::string_view name = key.asKey();
    document.tokens[key.token() - document.tokens.data()] = {
        JsonType::String, nextIndex(name), key.place(), key.source(), {std::to_address(name.begin())}};
  }
  outer.type = JsonType::Object;
  outer.size /= 2;
  return true;
}

}  // namespace palaver
