#pragma once

#include "formats/yarn/line_lowering.h"
#include "formats/yarn/parser.h"

namespace palaver::yarn {

// Turns a Yarn node's statements into a chain of the model's nodes.
class BodyLowering {
 public:
  BodyLowering(const Script& script, LineLowering& lines, StoryBuilder& builder)
      : script_(script), lines_(lines), builder_(builder) {}

  // The body follows the node `from`. With kNone, it is the conversation's start.
  void lower(Index body, Index from, Place place);
  // Gives the way into a block an id.
  void nameGate(Index gate, const std::string_view& prefix, Index block, Place place);

 private:
  // A way out of a node that has yet to lead anywhere.
  struct Exit {
    Index node;
    bool isOtherwise = false;
  };

  // The same as lowerBlock(), for the statements that a node guards. The owner may be kNone.
  void lowerBody(Index owner, Index body);
  void lowerBlock(Index statement);
  // Returns the last statement that it took in.
  Index lowerStatement(Index statement);
  void lowerGroup(Index owner, Index first);
  void lowerClauses(Index first);
  void lowerEffect(const Token& token);
  void lowerLink(Index node, const Token& token);
  // Adds a node that the open exits lead to. Its own way on is then the only open exit.
  Index append(Place place);

  const Script& script_;
  LineLowering& lines_;
  StoryBuilder& builder_;
  // Those before `closed_` belong to an outer block, and are waiting for it to end.
  std::vector<Exit> exits_;
  size_t closed_ = 0;
};

}  // namespace palaver::yarn
