#pragma once

#include "runtime/events.h"
#include "session/callbacks.h"

namespace palaver {

// Packs a line and its responses for web/engine/turn-batch.ts. Crossing into JavaScript and decoding a string each cost
// about as much as a whole turn does here, so they cross together, as some numbers and one run of text.
//
//   numbers:  0 or 1, that many lines, the number of responses, the responses
//   line:     seen, again, then as strings: id, speaker, character, text, face, language, speakerLanguage, extras
//   response: enabled, picked, then as strings: id, text, reason, language, reasonLanguage, extras
//   string:   its length in UTF-16 units, cut from the front of the text
//
// The extras are the JSON of the members that most lines and responses do without, or else empty.
class TurnBatch {
 public:
  // The line may be null.
  void send(const LineEvent* line, const std::span<const Choice>& choices, const Story& story, Callbacks& callbacks);

 private:
  // A line or a response.
  void add(bool firstFlag, bool secondFlag, std::initializer_list<std::string_view> strings);

  // These keep their room from turn to turn.
  std::vector<uint32_t> numbers_;
  size_t numbersUsed_ = 0;
  StringPool text_;
};

}  // namespace palaver
