#pragma once

#include <optional>
#include <string_view>

#include "story/expression.h"

namespace palaver {

// Own is any tag that Palaver does not know: a game's hook for its CSS.
enum class Tag : uint8_t { Bold, Italic, Underline, Strike, Wave, Shake, Color, Size, Speed, Own };

inline constexpr Keywords<Tag, 9> kTagNames{{{"b", Tag::Bold},
                                             {"i", Tag::Italic},
                                             {"u", Tag::Underline},
                                             {"s", Tag::Strike},
                                             {"wave", Tag::Wave},
                                             {"shake", Tag::Shake},
                                             {"color", Tag::Color},
                                             {"size", Tag::Size},
                                             {"speed", Tag::Speed}}};

inline Tag findTag(const std::string_view& name) { return meaningOf(kTagNames, name).value_or(Tag::Own); }

enum class PieceKind : uint8_t {
  Literal,
  // Only ever inserted as text: it is never read for markup.
  Value,
  // `text` is the tag's name. A Close with no name closes every tag.
  Open,
  Close,
  Pause,
  // `number` is in Story::effects.
  Action,
  // These three pick among the Cases in the `number` pieces that follow.
  Select,
  Plural,
  Ordinal,
  // `text` is its name, and the `number` pieces that follow are its content.
  Case,
  // The `%` in a Case.
  Selected,
};

// A part of some text.
struct Piece {
  PieceKind kind = PieceKind::Literal;
  StringRef text;
  Expression value;
  Index number = 0;
};

// Only a value that passes these reaches a page's style.
bool isColor(const std::string_view& value);
// As a multiple of the normal size.
std::optional<double> parseSize(std::string_view value);
std::optional<double> parseSpeed(const std::string_view& value);
// In milliseconds.
std::optional<double> parsePause(const std::string_view& value);

}  // namespace palaver
