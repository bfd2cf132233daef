#pragma once

#include <optional>
#include <string_view>

#include "base/json.h"

namespace palaver {

// What the speech reader took a value of its file to be. The editor learns a file's shape from these, so that it cannot
// disagree with the game, even about a file that has errors.
struct SpeechPart {
  enum class Kind : uint8_t { Pattern, Element, Response, Link };

  Kind kind;
  JsonValue value;
  // For an element.
  Index node = kNone;
  // A pattern's own key, or the conversation that a link names.
  std::optional<std::string_view> conversation;
  // The value with which a link names an element.
  std::optional<JsonValue> element;
};

}  // namespace palaver
