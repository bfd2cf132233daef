#include "tools/edit/conversation_edits.h"

#include <algorithm>
#include <vector>

namespace palaver {
namespace {

// A conversation that is the whole file shares its object with the file's settings.
bool isOwn(const WrittenPattern& pattern, std::string_view member) {
  return !pattern.path.empty() || isOneOf(member, {"key", "name", "start", "elements"});
}

// The conversation as JSON, but with no key and no elements.
std::string emptied(const WrittenPattern& pattern, const JsonLayout& layout) {
  std::string json = "{";
  for (const auto [key, value] : pattern.value.members()) {
    const std::string_view name = key.string();
    if (name != "key" && name != "elements" && isOwn(pattern, name))
      json += fill("{}:{},", {layout.sourceOf(key), layout.sourceOf(value)});
  }
  return json + R"("elements":{}})";
}

}  // namespace

Status removeConversation(SpeechDocument& document, std::string_view key) {
  const WrittenPattern* pattern = document.pattern(key);
  if (pattern == nullptr) return refuseUnknownConversation(key);
  if (!pattern->path.empty()) return document.remove(JsonPath(pattern->path));
  // Each removal ends the life of the pattern's JSON.
  std::vector<std::string> members;
  for (const auto member : pattern->value.members()) {
    if (isOwn(*pattern, member.key.string())) members.emplace_back(member.key.string());
  }
  for (const std::string& member : members) {
    if (Status status = document.remove({member}); !status.ok()) return status;
  }
  return {};
}

Status duplicateConversation(SpeechDocument& document, std::string_view key, std::string_view newKey) {
  const WrittenPattern* pattern = document.pattern(key);
  if (pattern == nullptr) return refuseUnknownConversation(key);
  std::vector<std::string> ids;
  ids.reserve(pattern->elements.size());
  for (const WrittenElement& element : pattern->elements) ids.emplace_back(element.id);
  const auto start = std::ranges::find(ids, pattern->start.value_or(""));
  const std::string shell = emptied(*pattern, JsonLayout(document.json().text()));
  const std::string elements = document.copy(key, ids);

  const JsonPath path = JsonPath{"conversations"} / newKey;
  const size_t firstMade = document.made.size();
  Status status = document.addConversation(newKey, "");
  // The blank element that it began with is replaced.
  document.made.resize(firstMade);
  if (status.ok()) status = document.set(path, shell);
  if (!status.ok() || ids.empty()) return status;
  if (status = document.paste(newKey, elements); !status.ok()) return status;
  const size_t position = start == ids.end() ? 0 : static_cast<size_t>(start - ids.begin());
  return document.set(path / "start", fill(R"("{}")", {document.made[firstMade + position]}));
}

}  // namespace palaver
