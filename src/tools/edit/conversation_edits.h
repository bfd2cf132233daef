#pragma once

#include "tools/edit/speech_document.h"

// Edits to a whole conversation. As with a document's own, the caller begins a step and cancels it after a refusal.
namespace palaver {

// Where the conversation is the whole file, the file's settings stay.
Status removeConversation(SpeechDocument& document, std::string_view key);
// The copy's elements and responses get keys of their own.
Status duplicateConversation(SpeechDocument& document, std::string_view key, std::string_view newKey);

}  // namespace palaver
