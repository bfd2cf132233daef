#pragma once

#include <vector>

#include "tools/edit/speech_document.h"

// What the editor draws, as JSON. web/tools/document-types.ts declares each form.
namespace palaver {

void writeOutline(JsonOutput& json, SpeechDocument& document);
void writeGraph(JsonOutput& json, SpeechDocument& document, std::string_view conversation);
// The elements whose key or any text holds `wanted`, whatever its case in ASCII.
void writeMatches(JsonOutput& json, SpeechDocument& document, std::string_view wanted);
// The links from this file to some elements of a conversation, from anywhere but those elements.
void writeReferences(JsonOutput& json, SpeechDocument& document, std::string_view conversation,
                     const std::vector<std::string>& ids);
// The part of the file that a diagnostic's position is in.
void writeLocation(JsonOutput& json, SpeechDocument& document, uint32_t line, uint32_t column);

}  // namespace palaver
