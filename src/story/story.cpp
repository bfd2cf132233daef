#include "story/story.h"

#include "base/spelling.h"

namespace palaver {

Status checkConversation(const Story& story, std::string_view key) {
  if (story.conversations.find(key) != kNone) return {};
  return {"unknown-conversation",
          {"There is no conversation ", quote(key), ".",
           story.files.empty() ? " No story is loaded." : didYouMean(story.conversations.names.nearest(key))}};
}

Diagnostic errorAt(const Story& story, std::string_view code, Place place, Message message) {
  Diagnostics diagnostics;
  diagnostics.error(code, place, message);
  return diagnostics.locate(story.files).front();
}

}  // namespace palaver
