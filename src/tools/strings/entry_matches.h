#pragma once

#include "formats/po/po_reader.h"
#include "formats/po/source_texts.h"

namespace palaver {

struct EntryMatch {
  // Whether the entry is the text's own. It may be for other words even so, if the text has been changed.
  enum class Certainty : uint8_t { Sure, Likely, Doubtful };

  // Among the entries.
  Index from = kNone;
  Certainty certainty = Certainty::Sure;
};

// For each text, the entry of one PO file that was made for it. No entry goes to two texts.
std::vector<EntryMatch> matchEntries(const Story& story, const Named<SourceText>& texts,
                                     const std::vector<PoEntry>& entries);

}  // namespace palaver
