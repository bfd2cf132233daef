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
};

// An entry for each of the story's texts, and then an obsolete one for each translation or comment that is left over.
std::vector<NewEntry> updateStrings(const Story& story, const std::vector<OldEntry>& old);

}  // namespace palaver
