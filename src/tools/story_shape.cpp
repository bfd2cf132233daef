#include "tools/story_shape.h"

#include <algorithm>

#include "base/json.h"

namespace palaver {
namespace {

bool isDeclaration(std::string_view key) {
  return isOneOf(key, {"variables", "actions", "language", "host", "npcs", "talks", "ambient", "characters",
                       "portraits", "backgrounds", "sounds", "music"});
}
// As deep as an element of a conversation in `conversations`.
constexpr int kElementDepth = 4;

bool hasAny(JsonValue object, std::initializer_list<const char*> keys) {
  return std::ranges::any_of(keys, [object](const char* key) { return object.has(key); });
}

std::string_view stringAt(JsonValue object, std::string_view key) { return object.find(key).value_or(object).string(); }

// Finds the elements of a speech file whose outer keys are misspelt or left out. A map's NPC has a place.
bool holdsElement(JsonValue value, int depth) {
  const std::optional<JsonValue> line = value.find("npc");
  if (line && line->is(JsonType::String) && !hasAny(value, {"x", "at", "position"})) return true;
  for (const auto member : value.members()) {
    if (depth > 0 && holdsElement(member.value, depth - 1)) return true;
  }
  return false;
}

bool hasStoryShape(JsonValue root) {
  for (const JsonValue entry : root.items()) {
    if (hasAny(entry, {"text", "dialog_position", "next_act", "face"})) return true;
  }
  if (hasAny(root, {"elements", "conversations"}) || holdsElement(root, kElementDepth)) return true;
  if (stringAt(root, "$schema").ends_with("speech.schema.json")) return true;
  size_t keys = 0;
  size_t declared = 0;
  for (const auto [key, value] : root.members()) {
    const std::string_view name = key.string();
    if (name.find_first_of("$_/") == 0) continue;
    const bool isNumber = !name.empty() && std::ranges::all_of(name, isDigit);
    if (isNumber && hasAny(value, {"line", "choices", "next", "character"})) return true;
    ++keys;
    if (isDeclaration(name)) ++declared;
  }
  // A map may have `music` and a save has `variables`, but among many keys of their own.
  return declared > 0 && 2 * declared >= keys;
}

}  // namespace

bool isOtherJson(const SourceFile& file) {
  Diagnostics diagnostics;
  JsonDocument document;
  return hasExtension(file.name, "json") && document.parse(file.text(), 0, diagnostics) &&
         !hasStoryShape(document.root());
}

}  // namespace palaver
