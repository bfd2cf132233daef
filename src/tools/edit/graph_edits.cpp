#include "tools/edit/graph_edits.h"

#include <vector>

namespace palaver {
namespace {

// The id of the blank element to which only this link leads, in a list that is empty if there is none.
std::vector<std::string> blankBehind(SpeechDocument& document, std::string_view conversation, const JsonPath& path) {
  const WrittenPattern* pattern = document.pattern(conversation);
  const std::optional<JsonValue> value = document.json().at(path);
  if (pattern == nullptr || !value) return {};
  const WrittenElement* target = nullptr;
  for (const WrittenElement& element : pattern->elements) {
    for (const WrittenLink& link : element.links) {
      if (link.value.token() == value->token() && pattern->targetOf(link))
        target = pattern->find(*pattern->targetOf(link));
    }
  }
  if (target == nullptr || target->group || !pattern->isBlank(*target)) return {};
  size_t ways = 0;
  for (const WrittenPattern& from : document.patterns()) {
    for (const WrittenElement& element : from.elements) {
      for (const WrittenLink& link : element.links) {
        const bool leadsHere = from.conversationOf(link) == conversation;
        if (leadsHere && link.element && link.element->asKey() == target->id) ++ways;
      }
    }
  }
  return ways == 1 ? std::vector{std::string(target->id)} : std::vector<std::string>{};
}

}  // namespace

Status relink(SpeechDocument& document, std::string_view conversation, const JsonPath& link,
              const std::optional<std::string>& element) {
  const std::vector<std::string> blank = blankBehind(document, conversation, link);
  Status status = element ? document.point(link, *element) : document.remove(link);
  if (!status.ok() || blank.empty() || blank.front() == element) return status;
  return document.removeElements(conversation, blank);
}

Status removeResponse(SpeechDocument& document, std::string_view conversation, const JsonPath& response) {
  if (response.size() < 2 || !document.json().at(response)) return {};
  const JsonPath responses(response.begin(), response.end() - 1);
  const JsonPath fallback = JsonPath(response.begin(), response.end() - 2) / "default";
  const std::optional<JsonValue> named = document.json().at(fallback);
  const bool isDefault = named && named->asKey() == response.back();
  const bool isLast = document.json().at(responses)->size() == 1;
  const std::vector<std::string> blank = blankBehind(document, conversation, response / "followup");
  Status status = document.remove(isLast ? responses : response);
  if (status.ok() && isDefault) status = document.remove(fallback);
  return status.ok() && !blank.empty() ? document.removeElements(conversation, blank) : std::move(status);
}

Status pasteUnplaced(SpeechDocument& document, std::string_view conversation, std::string_view copied) {
  const auto madeBefore = static_cast<std::ptrdiff_t>(document.made.size());
  if (Status status = document.paste(conversation, copied); !status.ok()) return status;
  return document.unplace(conversation, {document.made.begin() + madeBefore, document.made.end()});
}

}  // namespace palaver
