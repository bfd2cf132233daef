#pragma once

#include "formats/story_builder.h"
#include "formats/yarn/parser.h"

namespace palaver::yarn {

// Declarations hold for the whole story, wherever they stand.
void lowerDeclare(const Token& token, StoryBuilder& builder);
void lowerEnum(const Script& script, Index statement, StoryBuilder& builder);

}  // namespace palaver::yarn
