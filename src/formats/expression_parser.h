#pragma once

#include <string>
#include <string_view>

#include "formats/scanner.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads Yarn's expressions, which every format uses, onto the end of Story::ops. It stops before the first thing that
// cannot continue the expression. A syntax error is kept, not reported, as the caller may take the text for prose.
class ExpressionParser {
 public:
  ExpressionParser(Scanner& scanner, StoryBuilder& builder)
      : scanner_(scanner), builder_(builder), story_(builder.story) {}

  Expression expression();
  // An expression that is to decide something.
  Expression condition();
  // `$name = value`, with `to`, `+=`, `-=`, `*=`, `/=` or `%=` as well.
  Effect assignment();
  // `$name`
  Index variable();
  // The rest of the text must start with `closing`, or be empty if there is none.
  void expectClosing(const char* closing);
  // Expects the end of the text, and then does as report().
  bool finish();

  [[nodiscard]] bool failed() const { return errorPlace_ != kNone; }
  // Whether it got as far as a variable, which no prose does by chance.
  [[nodiscard]] bool sawVariable() const { return sawVariable_; }
  // Reports the syntax error, if there was one, and returns whether all went well.
  bool report();

 private:
  void binary(int loosest);
  void addBinary(OpCode code, Place place);

  void unary();
  void operand();
  bool screenplayOperand();
  // In a screenplay, turns the value read last into whether it holds.
  void takeAsTruth(Place place);
  bool takeMember(const std::string_view& enumName, Place place);
  void number();
  void string(const Quotes& quotes, Place place);
  void call(const std::string_view& name, Place place);
  [[nodiscard]] bool asksOfOwnNode() const;
  void fail(Place place, const char* form, const Parts& parts = {});

  Scanner& scanner_;
  StoryBuilder& builder_;
  Story& story_;
  Place errorPlace_ = kNone;
  std::string error_;
  size_t depth_ = 0;
  bool sawVariable_ = false;
};

// The variable behind a screenplay's `___?`, which takes any type.
Index lastAnswer(StoryBuilder& builder, Place place);

// These read all of the scanner's text, report any error and queue the type check. On an error they give nothing.
Expression readCondition(const Scanner& text, StoryBuilder& builder);
void readAssignment(const Scanner& text, StoryBuilder& builder);

}  // namespace palaver
