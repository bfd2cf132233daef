#pragma once

#include <string>

#include "base/json.h"

namespace palaver {

// Parses a scene as Godot saves it: JSON with bare numbers as the outer keys, and raw line breaks in strings. The text
// is changed byte for byte into what the JSON parser takes, so that no position moves, and must outlive the document.
bool parseGodotJson(std::string& text, Place start, JsonDocument& document, Diagnostics& diagnostics);

}  // namespace palaver
