#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tools/edit/json_layout.h"
#include "tools/edit/parsed_json.h"

namespace palaver {

// A file's text with its undo history. The text is all that there is: what is not edited is never rewritten.
class TextDocument {
 public:
  explicit TextDocument(std::string_view text);

  // Without the byte-order mark, which is also left out of the offsets of splices.
  [[nodiscard]] const std::string& text() const { return text_; }
  // It lasts until the next change.
  const ParsedJson& json();
  // Goes up with each change.
  [[nodiscard]] size_t version() const { return version_; }

  // Starts a step of the history. One with the same group as the last, if not empty, joins it, as typing does.
  void beginStep(std::string_view group);
  // The splices must not overlap, and count from the text as it is now.
  void change(std::vector<Splice> splices);
  // Takes back the changes since beginStep(), leaving no trace.
  void cancelStep();
  bool undo() { return travel(undoable_, redoable_); }
  bool redo() { return travel(redoable_, undoable_); }
  [[nodiscard]] bool canUndo() const { return !undoable_.empty(); }
  [[nodiscard]] bool canRedo() const { return !redoable_.empty(); }

  // Every change since the last call, to make one after another on a copy. They count UTF-16 units, and the mark.
  std::vector<Splice> takeChanges() { return std::exchange(changes_, {}); }

 private:
  // The splices that take a step back, to be made from last to first.
  using Step = std::vector<Splice>;

  // Returns the splice that takes it back.
  Splice apply(const Splice& splice);
  bool travel(std::vector<Step>& from, std::vector<Step>& to);

  std::string text_;
  size_t markUnits_ = 0;
  size_t version_ = 0;
  std::unique_ptr<ParsedJson> json_;
  std::vector<Step> undoable_;
  std::vector<Step> redoable_;
  std::vector<Splice> changes_;
  std::string lastGroup_;
  std::string group_;
  bool stepIsOpen_ = false;
  size_t splicesInStep_ = 0;
};

}  // namespace palaver
