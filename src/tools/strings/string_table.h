#pragma once

#include <string>
#include <vector>

#include "story/story.h"

namespace palaver {

// An entry that a PO file holds now. Its translation and comments stay with the caller, who reads and writes the file.
struct OldEntry {
  std::string context;
  std::string source;
  bool translated = false;
  bool commented = false;
  bool fuzzy = false;
  bool obsolete = false;
  // Among the PO files.
  Index file = 0;

  [[nodiscard]] bool holdsWork() const { return translated || commented; }
};

struct NewEntry {
  std::string context;
  std::string source;
  // For the translator.
  std::string notes;
  std::string reference;
  // The old entry whose translation and comments it takes over.
  Index from = kNone;
  bool fuzzy = false;
  bool obsolete = false;
  Index file = 0;
  // Its line has been left out for an error, so the old entry stays as it is.
  bool unchanged = false;
};

// What the PO files of one language should hold: an entry for each of the story's texts, and then an obsolete one for
// each translation or comment that is left over. A text stays in the files that have it, and a new one joins its
// neighbours. `isPartial` is for a story from which lines with errors have been left out.
std::vector<NewEntry> updateStrings(const Story& story, const std::vector<OldEntry>& old,
                                    const std::vector<std::string>& files = {}, bool isPartial = false);

}  // namespace palaver
