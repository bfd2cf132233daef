#pragma once

#include <vector>

#include "formats/po/source_texts.h"
#include "tools/strings/string_table.h"

namespace palaver {

struct EntryMatch {
  // Among the old entries.
  Index from = kNone;
  // Whether a translator should look at it again.
  bool isDoubtful = false;
};

// For each text, the old entry whose translation it takes over. No entry goes to two texts.
std::vector<EntryMatch> matchEntries(const std::vector<SourceText>& texts, const std::vector<OldEntry>& old);

}  // namespace palaver
