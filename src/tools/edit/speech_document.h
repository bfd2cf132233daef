#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "tools/edit/speech_shape.h"
#include "tools/edit/text_document.h"

namespace palaver {

// Edits to a speech file. Each changes as little of the text as it can. The caller begins a step of the history
// before each, and cancels it after a refusal.
class SpeechDocument : public TextDocument {
 public:
  SpeechDocument(std::string_view name, std::string_view text) : TextDocument(text), name_(name) {}

  // These last until the next change. There are none if the JSON is broken.
  const std::vector<WrittenPattern>& patterns();
  const WrittenPattern* pattern(std::string_view key);
  // The same for an edit, which is refused if there is none.
  Status find(std::string_view conversation, const WrittenPattern*& found);

  // Makes any objects that are missing on the way. The number just past a list's end adds to it.
  Status set(const JsonPath& path, std::string_view json);
  Status remove(const JsonPath& path);
  // Moves a member or an item one place, later or earlier.
  Status move(const JsonPath& path, bool later);
  // Points the key of a link, such as a `followup` or a `jump`, at an element of its own conversation.
  Status point(const JsonPath& link, std::string_view element);
  // For typing in the source: changes only the part that differs.
  void replaceText(std::string_view text);

  // The keys that these make are added to `made`. Each is a millisecond from `now` on that the file does not have.
  Status addConversation(std::string_view key, std::string_view name);
  // `from`, if not empty, is the path of a key to point at the new element.
  Status addElement(std::string_view conversation, const JsonPath& from);
  Status addResponse(std::string_view conversation, const JsonPath& element, bool withFollowup);
  // Adds a candidate to a group.
  Status addMember(std::string_view conversation, std::string_view group);
  // Also cuts the links to them from this file. A start that is removed passes to the first element left.
  Status removeElements(std::string_view conversation, const std::vector<std::string>& ids);
  // A clipboard's worth: an object of elements.
  std::string copy(std::string_view conversation, const std::vector<std::string>& ids);
  // Links among the pasted elements follow their new keys.
  Status paste(std::string_view conversation, std::string_view copied);

  // Removes where these elements were put on the editor's graph, or with no ids, where all were.
  Status unplace(std::string_view conversation, const std::vector<std::string>& ids);

  double now = 0;
  std::vector<std::string> made;

 private:
  std::vector<std::string> newKeys(size_t count);
  Status checkEditable();

  void removeValues(const std::vector<JsonValue>& doomed);

  std::string name_;
  std::vector<WrittenPattern> patterns_;
  std::optional<size_t> patternsVersion_;
  double lastKey_ = 0;
};

Status refuseUnknownConversation(std::string_view key);

}  // namespace palaver
