#pragma once

#include <string>

#include "story/story.h"

namespace palaver {

// Adds a line as a player reads it: without markup, and with one kind of space, apostrophe and quotation mark. It goes
// by the typed text alone, which is all that a PO file has. Saves hold hashes of the result, so it must never change.
void appendPlainText(const std::string_view& typed, std::string& plain);

// Puts conditions and effects into words that stay the same when a variable is renamed or an enum gains a case.
class LogicText {
 public:
  explicit LogicText(const Story& story);

  void append(const Expression& expression, std::string& text) const;
  // An assignment or an action.
  void append(const Effect& effect, std::string& text) const;

 private:
  const Story& story_;
  // By variable, the oldest name that the story states.
  std::vector<std::string_view> names_;
};

}  // namespace palaver
