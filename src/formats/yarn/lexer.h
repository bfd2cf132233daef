#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "formats/scanner.h"

namespace palaver::yarn {

enum class TokenKind : uint8_t {
  Header,
  BodyStart,
  BodyEnd,
  Line,
  Option,
  GroupLine,
  // The rest are commands. Those from If on start with a keyword, in the order of kKeywords.
  Action,
  If,
  ElseIf,
  Else,
  EndIf,
  Once,
  EndOnce,
  Set,
  Call,
  Declare,
  Jump,
  Detour,
  Return,
  Stop,
  Enum,
  Case,
  EndEnum,
};

inline constexpr const char* kKeywords =
    "if, elseif, else, endif, once, endonce, set, call, declare, jump, detour, return, stop, enum, case, endenum";

// A stretch of a file.
struct Slice {
  const char* data = nullptr;
  uint32_t size = 0;
  Place place = 0;

  [[nodiscard]] bool exists() const { return data != nullptr; }
  [[nodiscard]] std::string_view text() const { return {data, size}; }
  [[nodiscard]] Scanner scanner() const { return {text(), place}; }
  [[nodiscard]] Slice part(size_t start, size_t end) const;
};

// Yarn is written a statement to a line, so a token is a whole statement cut into its parts.
struct Token {
  TokenKind kind = TokenKind::Line;
  bool followsBlankLine = false;
  uint32_t indent = 0;
  Place place = 0;
  // A line's text, a header's value, or what follows a command's keyword.
  Slice text;
  // What is between the << and >> after a line. For a header, its key.
  Slice condition;
  // From the first #.
  Slice tags;
};

// Adds the file's tokens to the end of the list.
void lex(const SourceFile& file, List<Token>& tokens, Diagnostics& diagnostics);

}  // namespace palaver::yarn
