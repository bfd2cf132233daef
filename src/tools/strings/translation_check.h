#pragma once

#include "story/story.h"

namespace palaver {

// Sums up, for each language, the texts that are missing, fuzzy or stale. The load has reported the broken ones.
void checkTranslations(const Story& story, const std::vector<SourceFile>& files, Diagnostics& diagnostics);

}  // namespace palaver
