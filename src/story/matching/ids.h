#pragma once

#include "story/story.h"

// Finding things by the names that they had, with the renames that the story states.

namespace palaver {

// `conversation/element`, or `conversation/element/response`. Renames and translations name a node so.
std::string pathText(const Story& story, Index node);

// These give kNone if there is no such thing.
Index findConversation(const Story& story, const std::string_view& key);
// The conversation is the one that `key` is now, or kNone.
Index findElement(const Story& story, const std::string_view& key, Index conversation, const std::string_view& id);
// The same for a response of the element that was `elementId` and is `element`.
Index findResponse(const Story& story, const std::string_view& key, const std::string_view& elementId, Index element,
                   const std::string_view& id);
// Only by its present id. The element may be kNone. The search begins at `likeliest`, if that is one of its responses.
Index findResponse(const Story& story, Index element, const std::string_view& id, Index likeliest = kNone);

}  // namespace palaver
