#pragma once

#include "formats/po/po_reader.h"
#include "formats/po/source_texts.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads a translation into Story::pieces. If it does not fit its source, it warns and gives nothing.
Range readTranslatedText(const PoEntry& entry, const SourceText& source, StoryBuilder& builder);

}  // namespace palaver
