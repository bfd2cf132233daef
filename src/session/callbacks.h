#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "base/value.h"

namespace palaver {

// A structured value on its way to JavaScript, where it is parsed. That is quicker than building it a field at a time.
struct Json {
  std::string text;
};

// Everything that a session tells or asks JavaScript. `Callbacks` in web/engine/callbacks.ts is the other end.
class Callbacks {
 public:
  Callbacks() = default;
  Callbacks(const Callbacks&) = delete;
  Callbacks& operator=(const Callbacks&) = delete;
  virtual ~Callbacks() = default;

  // These three only take note, so they neither throw nor call the session. See TurnBatch for the first.
  virtual void onTurn(std::span<const uint32_t> numbers, std::string_view text) = 0;
  virtual void onEvent(std::string_view name, const Json& payload, uint32_t ticket) = 0;
  virtual void onRefusal(const Json& refusal) = 0;

  // Runs one of the game's functions, which may read from the session meanwhile.
  virtual Status callFunction(std::string_view name, const Json& arguments, Value& result) = 0;
  // Empty if the language is not known.
  virtual std::string pluralCategory(std::string_view language, double number, bool ordinal) = 0;
  // See LikelyTag.
  virtual std::string likelyTag(std::string_view tag) = 0;
};

}  // namespace palaver
