#pragma once

#include <optional>
#include <string>

#include "tools/edit/speech_document.h"

namespace palaver {

// Edits on the editor's graph that come with some tidying.

// Points a link at an element, or with none, cuts it. The element that it led to goes too, if that is blank and nothing
// else leads there.
Status relink(SpeechDocument& document, std::string_view conversation, const JsonPath& link,
              const std::optional<std::string>& element);

// With it go a `default` that names it, a `character` that it leaves empty, and a blank followup of its own.
Status removeResponse(SpeechDocument& document, std::string_view conversation, const JsonPath& response);

// The copies have no positions, as they would hide their originals.
Status pasteUnplaced(SpeechDocument& document, std::string_view conversation, std::string_view copied);

}  // namespace palaver
