#pragma once

#include "base/json_output.h"
#include "story/story.h"

namespace palaver {

// The names that a story knows, and a map of one of its files. The story may be a draft that has errors.
// `Survey` in web/tools/types.ts declares the form.
void writeSurvey(JsonOutput& json, const Story& story, std::string_view mappedFile);

}  // namespace palaver
