#pragma once

#include "formats/scanner.h"

namespace palaver::screenplay {

enum class Kind : uint8_t {
  Speakers,
  Says,
  Asks,
  Got,
  With,
  Scene,
  If,
  Unless,
  While,
  Until,
  Elsif,
  Else,
  End,
  Action,
  Jump,
  Leavable,
  // `Name;`
  Speaker,
  Assignment,
};

// Blocks are not nested here: each of their keywords is a statement.
struct Statement {
  Kind kind = Kind::End;
  Place place = 0;
  // As typed.
  std::string_view source;
  // A speaker, face, background, action or conversation.
  std::string_view name;
  Place namePlace = 0;
  // In Script::parts. Speakers: the names. Says: the text. Asks: the text, then each answer's label and value, the
  // value having no data if the label stands for itself. Action: the arguments. Otherwise its expression, if any.
  Range parts;
  // The ID of its `#line:ID`.
  std::string_view id;
  // For the last statement of a line: where that line ends.
  Place lineEnd = 0;
  // A block's keyword is kept even so, or its `end` would be a second error.
  bool isBroken = false;
};

// A line's tags go to its statements from the last one backward. Only the last may be one that is not spoken.
inline bool takesTag(const Statement& statement) {
  const bool leadsOn = (statement.kind >= Kind::If && statement.kind <= Kind::End) || statement.kind == Kind::Jump ||
                       statement.kind == Kind::Leavable;
  return statement.kind == Kind::Says || statement.kind == Kind::Asks || (statement.lineEnd != 0 && !leadsOn);
}

struct Script {
  std::vector<Statement> statements;
  std::vector<Scanner> parts;
};

// Reports each line's syntax error and goes on with the next. It knows nothing of the story's model.
Script parse(const SourceFile& file, TextStore& store, Diagnostics& diagnostics);

}  // namespace palaver::screenplay
