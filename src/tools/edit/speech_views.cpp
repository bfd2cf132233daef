#include "tools/edit/speech_views.h"

#include <algorithm>

#include "formats/scene/scene_reader.h"

namespace palaver {
namespace {

constexpr size_t kMostMatches = 200;

void writeOptional(JsonWriter& json, std::string_view key, std::optional<std::string_view> text) {
  if (text) {
    json.key(key).string(*text);
  } else {
    json.key(key).null();
  }
}

void writeFields(JsonWriter& json, JsonValue object, const char* except) {
  json.key("fields").beginObject();
  for (const auto [key, value] : object.members()) {
    if (findWord(except, key.string()) == std::string_view::npos) writeValue(json.key(key.string()), value);
  }
  json.endObject();
}

void writeLink(JsonWriter& json, const WrittenPattern& pattern, const WrittenElement& element,
               const WrittenLink& link) {
  json.beginObject()
      .key("kind")
      .string(link.kind)
      .key("conversation")
      .string(pattern.key)
      .key("element")
      .string(element.id);
  writeOptional(json, "response", link.response);
  json.key("toConversation").string(link.conversation.value_or(pattern.key));
  writeOptional(json, "toElement", link.element ? std::optional(keyOf(*link.element)) : std::nullopt);
  writePath(json.key("path"), link.path);
  json.endObject();
}

void writeElement(JsonWriter& json, const WrittenElement& element) {
  writePath(json.beginObject().key("id").string(element.id).key("path"), element.path);
  writeOptional(json, "group", element.group);
  writeFields(json, element.value, "character, from");
  json.key("responses").beginArray();
  for (const auto [key, value] : membersAt(element.value, "character")) {
    writePath(json.beginObject().key("id").string(key.string()).key("path"), element.path / "character" / key.string());
    writeFields(json, value, "");
    json.endObject();
  }
  json.endArray().endObject();
}

bool holds(std::string_view text, std::string_view wanted) {
  return !std::ranges::search(text, wanted, [](char a, char b) { return toLower(a) == toLower(b); }).empty();
}

// A group's candidates are elements of their own, and links would match by their keys.
std::optional<std::string_view> findText(JsonValue value, std::string_view wanted) {
  if (holds(value.string(), wanted)) return value.string();
  for (const JsonValue item : value.items()) {
    if (const auto found = findText(item, wanted)) return found;
  }
  for (const auto member : value.members()) {
    if (member.key.string() == "from" || member.key.string() == "followup") continue;
    if (const auto found = findText(member.value, wanted)) return found;
  }
  return std::nullopt;
}

// The members of a group count too.
uint32_t countElements(JsonValue holder, std::string_view key) {
  uint32_t count = 0;
  for (const auto member : membersAt(holder, key)) count += 1 + countElements(member.value, "from");
  return count;
}

std::string_view formatOf(const ParsedJson& json) {
  if (json.isValid() && json.root().is(JsonType::Array)) return "act";
  return json.isValid() && isScene(json.root()) ? "scene" : "speech";
}

size_t offsetOf(std::string_view text, uint32_t line, uint32_t column) {
  size_t offset = 0;
  for (; line > 1 && offset < text.size(); --line) offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  for (; column > 1 && offset < text.size(); --column) {
    for (++offset; offset < text.size() && isUtf8Continuation(text[offset]);) ++offset;
  }
  return offset;
}

}  // namespace

void writeOutline(JsonWriter& json, SpeechDocument& document) {
  const bool isBlank = trim(document.text()).empty();
  json.beginObject().key("valid").boolean(isBlank || document.json().isValid());
  json.key("format").string(formatOf(document.json())).key("conversations").beginArray();
  for (const WrittenPattern& pattern : document.patterns()) {
    writePath(json.beginObject().key("key").string(pattern.key).key("path"), pattern.path);
    json.key("name").string(pattern.value.find("name").value_or(pattern.value).string());
    json.key("size").number(countElements(pattern.value, "elements")).endObject();
  }
  json.endArray();
  if (document.json().isValid()) {
    writeFields(json, document.json().root(), "conversations, elements");
  } else {
    json.key("fields").beginObject().endObject();
  }
  json.endObject();
}

void writeGraph(JsonWriter& json, SpeechDocument& document, std::string_view conversation) {
  const std::optional<WrittenPattern> pattern = document.pattern(conversation);
  if (!pattern) {
    json.null();
    return;
  }
  writePath(json.beginObject().key("key").string(pattern->key).key("path"), pattern->path);
  const std::optional<JsonValue> start = pattern->value.find("start");
  writeOptional(json, "start", start ? std::optional(keyOf(*start)) : std::nullopt);
  writeFields(json, pattern->value, "conversations, elements");
  const std::vector<WrittenElement> elements = elementsOf(*pattern);
  json.key("elements").beginArray();
  for (const WrittenElement& element : elements) writeElement(json, element);
  json.endArray().key("links").beginArray();
  for (const WrittenElement& element : elements) {
    for (const WrittenLink& link : linksOf(element)) writeLink(json, *pattern, element, link);
  }
  json.endArray().endObject();
}

void writeMatches(JsonWriter& json, SpeechDocument& document, std::string_view wanted) {
  size_t matches = 0;
  json.beginArray();
  for (const WrittenPattern& pattern : document.patterns()) {
    for (const WrittenElement& element : matches < kMostMatches ? elementsOf(pattern) : std::vector<WrittenElement>{}) {
      const auto text = element.id == wanted ? element.id : findText(element.value, wanted);
      if (!text || ++matches > kMostMatches) continue;
      json.beginObject()
          .key("conversation")
          .string(pattern.key)
          .key("element")
          .string(element.id)
          .key("text")
          .string(*text)
          .endObject();
    }
  }
  json.endArray();
}

void writeReferences(JsonWriter& json, SpeechDocument& document, std::string_view conversation,
                     const std::vector<std::string>& ids) {
  const auto isAmong = [&](std::string_view id) { return ids.empty() || std::ranges::find(ids, id) != ids.end(); };
  json.beginArray();
  for (const WrittenPattern& pattern : document.patterns()) {
    for (const WrittenElement& element : elementsOf(pattern)) {
      if (pattern.key == conversation && isAmong(element.id)) continue;
      for (const WrittenLink& link : linksOf(element)) {
        if (link.conversation.value_or(pattern.key) != conversation) continue;
        if (link.element ? isAmong(keyOf(*link.element)) : ids.empty()) writeLink(json, pattern, element, link);
      }
    }
  }
  json.endArray();
}

void writeLocation(JsonWriter& json, SpeechDocument& document, uint32_t line, uint32_t column) {
  const JsonLayout layout(document.json().text());
  const size_t offset = offsetOf(document.json().text(), line, column);
  const auto covers = [&](JsonValue first, JsonValue last) {
    return layout.startOf(first) <= offset && offset < layout.endOf(last);
  };
  std::optional<std::string> conversation;
  std::optional<std::string_view> id;
  std::optional<std::string_view> response;
  for (const WrittenPattern& pattern : document.patterns()) {
    if (!covers(pattern.value, pattern.value)) continue;
    conversation = pattern.key;
    for (const WrittenElement& element : elementsOf(pattern)) {
      if (!covers(element.key, element.value)) continue;
      id = element.id;
      for (const auto [key, value] : membersAt(element.value, "character")) {
        if (covers(key, value)) response = key.string();
      }
    }
  }
  writeOptional(json.beginObject(), "conversation", conversation);
  writeOptional(json, "element", id);
  writeOptional(json, "response", response);
  json.endObject();
}

}  // namespace palaver
