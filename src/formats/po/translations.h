#pragma once

#include "formats/story_builder.h"

namespace palaver {

inline bool isTranslation(const SourceFile& file) { return hasExtension(file.name, "po"); }

// Reads the PO files among the story's files, once all the others have loaded. Whatever is wrong in one is only a
// warning, as the source can show instead.
void readTranslations(const std::vector<SourceFile>& files, StoryBuilder& builder);

}  // namespace palaver
