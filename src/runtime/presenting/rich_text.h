#pragma once

#include <string>

#include "runtime/context.h"

namespace palaver {

// A run of text in one style. Offsets here count UTF-16 units, as JavaScript does.
struct Span {
  struct OwnTag {
    std::string_view name;
    std::string value;
  };

  uint32_t start = 0;
  uint32_t end = 0;
  // A bit for each Tag from Bold to Shake.
  uint32_t effects = 0;
  std::string color;
  double size = 1;
  std::vector<OwnTag> tags;
};

// Something that happens as the typing reaches an offset.
struct Cue {
  enum class Kind : uint8_t { Pause, Speed, Action };
  Kind kind;
  uint32_t offset;
  // Milliseconds, or the pace from here on.
  double amount = 0;
  Index effect = kNone;
};

// Text with its values filled in and its markup taken out.
struct RichText {
  std::string text;
  // Only the styled runs, in order. A game's self-closing tag is an empty one.
  std::vector<Span> spans;
  std::vector<Cue> cues;
  // What its expressions gave. They are kept only while there is a translation to try.
  struct Shown {
    Index expression;
    std::string value;
  };
  std::vector<Shown> values;
  // In Story::languages.
  Index language = kSourceLanguage;

  void clear() {
    text.clear();
    spans.clear();
    cues.clear();
    values.clear();
    language = kSourceLanguage;
  }
};

// A fault is left in the context.
void render(const Range& pieces, Context& context, RichText& result);

// Replaces the text by the best translation of a slot, if there is one that works. It changes no state and leaves no
// fault. It takes over the values that the source showed, so every language has the same rolls of the dice.
void translate(Index slot, Context& context, RichText& text);

}  // namespace palaver
