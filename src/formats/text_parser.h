#pragma once

#include <optional>

#include "formats/scanner.h"
#include "formats/story_builder.h"

namespace palaver {

// Reads text with its markup and `{expressions}` into Story::pieces. Inline actions go onto the end of Story::effects.
// `typed` is the same text in the story's pool, which the pieces point into.
Range readPieces(const Scanner& scanner, const StringRef& typed, StoryBuilder& builder);

// Takes `Name:` off the front of a text, leaving any markup around it, and gives the name. Empty if there is none.
std::string takeSpeaker(const std::span<Piece>& pieces, const Story& story, bool mayBeProse);
// The `number` of a literal piece that it has shortened.
inline constexpr Index kHeldSpeaker = 1;

// Gives a node its text, with pieces only if it needs them.
void readNodeText(Index node, const Scanner& scanner, StoryBuilder& builder);

// Whether a backslash before this character makes it plain text. Before any other, the backslash shows.
bool isEscapable(char c, Dialect dialect);

// At a `{`, reads an expression and its `}`. Gives nothing and stays put if the braces are prose, as in `{sighs}`.
std::optional<Expression> readBraces(Scanner& scanner, StoryBuilder& builder);

}  // namespace palaver
