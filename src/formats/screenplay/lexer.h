#pragma once

#include <optional>
#include <vector>

#include "formats/scanner.h"

namespace palaver::screenplay {

// Takes the tokens of a screenplay as the parser asks for them. None goes past the end of a line.
class Lexer {
 public:
  Lexer(const SourceFile& file, TextStore& store, Diagnostics& diagnostics)
      : scanner(file.text(), file.start), store_(store), diagnostics_(diagnostics) {}

  // Passes spaces and a comment, and gives the place of what follows.
  Place skipBlanks();
  // The same, across lines.
  Place skipLines();
  bool atLineEnd();
  bool take(const char* symbol);
  // Empty if no word starts here.
  std::string_view takeWord();
  // `:name`, or a string.
  std::string_view takeSymbol();
  // Text in straight or curly quotation marks, unescaped.
  Scanner takeString();
  // Whatever stands before the statement's end, or before a comma or closing bracket that is not its own.
  Scanner takeExpression();

  // Reports a statement's first syntax error only, as the rest follow from it.
  void fail(Place place, const char* form, const Parts& parts = {});
  void skipRestOfLine();

  Scanner scanner;
  bool failed = false;
  // Whether an expression ended in `then` or `do`.
  bool tookThen = false;
  // The offset of the latest comment.
  size_t commentAt = 0;
  // The ID of each `#line:ID` that has been passed.
  std::vector<Scanner> tags;

 private:
  // Moves past a string and gives its content as typed. Stays put if none starts here.
  std::optional<Scanner> passString();
  Scanner unescape(Scanner typed);

  TextStore& store_;
  Diagnostics& diagnostics_;
};

}  // namespace palaver::screenplay
