#pragma once

#include <vector>

#include "formats/po/source_texts.h"
#include "tools/strings/string_table.h"

namespace palaver {

struct Legacy {
  // Among the old entries.
  Index from = kNone;
  // Whether a translator should look at it again.
  bool isDoubtful = false;
};

// For each text, the old entry that it is heir to. No entry has two heirs.
std::vector<Legacy> findLegacies(const std::vector<SourceText>& texts, const std::vector<OldEntry>& old);

}  // namespace palaver
