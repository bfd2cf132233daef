#pragma once

#include "formats/story_builder.h"
#include "formats/yarn/lexer.h"

namespace palaver::yarn {

// Fills in the node of a line or an option: its speaker, text, condition, tags and id.
class LineLowering {
 public:
  explicit LineLowering(StoryBuilder& builder) : builder_(builder) {}

  void lower(Index node, const Token& token);
  void lowerLock(Index node, const std::string_view& reason, Place place);
  // Reads `if EXPRESSION`, `once` or `once if EXPRESSION`, to the end.
  void lowerCondition(Index node, Scanner scanner);
  // Once every line is known, ties each shadow line to its source.
  void finish();

 private:
  struct Shadow {
    Index node;
    std::string_view source;
    std::string_view text;
    Place place;
  };
  struct Tagged {
    std::string_view name;
    Index node = kNone;
    std::string_view text;
  };

  // Returns the text after the speaker. One who is named inside markup is left in the text, and `isInMarkup` is set.
  Slice lowerSpeaker(Index node, const Token& token, bool& isInMarkup);
  // Returns whether they gave the line its id.
  bool lowerTags(Index node, const Token& token);

  StoryBuilder& builder_;
  Named<Tagged> lines_;
  std::vector<Shadow> shadows_;
};

}  // namespace palaver::yarn
