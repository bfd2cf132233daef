#pragma once

#include <string_view>

#include "story/expression.h"

namespace palaver {

enum class PieceKind : uint8_t { Literal, Value };

// A part of some text. A value is only ever inserted as text: it is never read for markup.
struct Piece {
  PieceKind kind = PieceKind::Literal;
  std::string_view text;
  Expression value;
};

}  // namespace palaver
