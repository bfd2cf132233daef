#pragma once

#include "formats/story_builder.h"
#include "formats/yarn/parser.h"

namespace palaver::yarn {

// Makes a conversation of each title. One whose nodes have `when` headers picks among them.
void lower(const Script& script, StoryBuilder& builder);

}  // namespace palaver::yarn
