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
  // The rest are commands. All but Action start with a keyword.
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

inline constexpr Keywords<TokenKind, 16> kKeywords{{{"if", TokenKind::If},
                                                    {"elseif", TokenKind::ElseIf},
                                                    {"else", TokenKind::Else},
                                                    {"endif", TokenKind::EndIf},
                                                    {"once", TokenKind::Once},
                                                    {"endonce", TokenKind::EndOnce},
                                                    {"set", TokenKind::Set},
                                                    {"call", TokenKind::Call},
                                                    {"declare", TokenKind::Declare},
                                                    {"jump", TokenKind::Jump},
                                                    {"detour", TokenKind::Detour},
                                                    {"return", TokenKind::Return},
                                                    {"stop", TokenKind::Stop},
                                                    {"enum", TokenKind::Enum},
                                                    {"case", TokenKind::Case},
                                                    {"endenum", TokenKind::EndEnum}}};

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

// The offset of `closing`, passing over strings. An unclosed quotation mark is taken for an ordinary character.
size_t findOutsideStrings(const std::string_view& line, size_t offset, const char* closing);

// Adds the file's tokens to the end of the list.
void lex(const SourceFile& file, std::vector<Token>& tokens, Diagnostics& diagnostics);

}  // namespace palaver::yarn
