#pragma once

#include "formats/yarn/lexer.h"

namespace palaver::yarn {

// A token with the statements inside it. Statement i is that of token i.
struct Statement {
  // The first statement of its body, and the one after it in its own block.
  Index body = kNone;
  Index next = kNone;
  // The next option of its group, or the next clause of its `if` or `once`.
  Index alternative = kNone;
};

struct NodeSyntax {
  Range headers;
  Slice title;
  Index body = kNone;
  bool hasWhen = false;
};

// The Yarn files of a story. They are lowered together, because a node group may be spread over several.
struct Script {
  std::vector<Token> tokens;
  std::vector<Statement> statements;
  std::vector<NodeSyntax> nodes;
};

void parse(const SourceFile& file, Script& script, Diagnostics& diagnostics);

}  // namespace palaver::yarn
