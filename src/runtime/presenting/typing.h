#pragma once

#include <span>
#include <string_view>

#include "runtime/presenting/rich_text.h"

namespace palaver {

inline constexpr double kGraphemesPerSecond = 45;

struct TypingStep {
  // When the grapheme appears, in milliseconds from the start of the line.
  uint32_t time = 0;
  // Whether the speaker's talking sound plays with it.
  bool blip = false;
};

// When each grapheme of a line appears, and then one more step for when the line is done. The host finds the
// graphemes, as its tables are far larger than all of Palaver: `ends` has the UTF-16 offset after each.
// `speed` is the player's multiple of the normal pace.
std::vector<TypingStep> planTyping(std::string_view text, std::span<const Cue> cues, std::span<const uint32_t> ends,
                                   double speed);

// Milliseconds that an unhurried reader needs for text that is shown whole.
uint32_t readingTime(const std::string_view& text);

}  // namespace palaver
