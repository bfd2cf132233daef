#include "tools/edit/speech_views.h"

#include <algorithm>

#include "formats/loader.h"
#include "formats/scene/scene_reader.h"

namespace palaver {
namespace {

constexpr size_t kMostMatches = 200;

void writeFields(JsonOutput& json, JsonValue object, std::initializer_list<const char*> except) {
  JsonObject fields(json);
  for (const auto [key, value] : object.members()) {
    if (!isOneOf(key.string(), except)) write(fields.key(key.string()), value);
  }
}

std::optional<std::string_view> keyIn(std::optional<JsonValue> value) {
  return value ? std::optional(value->asKey()) : std::nullopt;
}

void addLinkKeys(JsonObject& object, const ParsedJson& file, const WrittenPattern& pattern,
                 const WrittenElement& element, const WrittenLink& link) {
  object.add("kind", link.kind)
      .add("conversation", pattern.key)
      .add("element", element.id)
      .add("response", link.response);
  object.add("toConversation", pattern.conversationOf(link))
      .add("toElement", keyIn(link.element))
      .add("path", file.pathOf(link.value));
}

// A group leads to each of its candidates, so those are exits too.
void writeExits(JsonOutput& json, const ParsedJson& file, const WrittenPattern& pattern) {
  NameMap ids;
  for (const WrittenElement& element : pattern.elements) addName(ids, element.id);
  const auto writeExit = [&](const WrittenElement& from, const WrittenLink& link, std::optional<JsonValue> condition) {
    JsonObject object(json);
    addLinkKeys(object, file, pattern, from, link);
    const std::optional<std::string_view> target = pattern.targetOf(link);
    object.add("target", target).add("isMissing", target && findName(ids, *target) == kNone);
    object.add("condition", condition);
  };
  const JsonArray list(json);
  for (const WrittenElement& element : pattern.elements) {
    for (const WrittenLink& link : element.links) {
      writeExit(element, link, link.kind == "branch" ? file.containerOf(link.value).find("if") : std::nullopt);
    }
    if (!element.group) continue;
    writeExit({*element.group, element.value},
              {.kind = "group", .value = element.value, .element = keyOf(element.value)}, element.value.find("if"));
  }
}

void writeElement(JsonOutput& json, const ParsedJson& file, const WrittenPattern& pattern,
                  const WrittenElement& element) {
  JsonObject object(json);
  object.add("id", element.id).add("path", file.pathOf(element.value)).add("group", element.group);
  object.add("speaker", element.speaker)
      .add("isStart", element.id == pattern.start)
      .add("isBlank", pattern.isBlank(element));
  writeFields(object.key("fields"), element.value, {"character", "from"});
  const JsonArray responses(object.key("responses"));
  for (const JsonValue value : element.responses) {
    JsonObject response(json);
    response.add("id", keyOf(value).string()).add("path", file.pathOf(value));
    writeFields(response.key("fields"), value, {});
  }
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

std::string_view formatOf(const ParsedJson& json) {
  if (json.isValid() && json.root().is(JsonType::Array)) return "act";
  if (json.isValid() && isYarnDefinitions(json.root())) return "definitions";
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

void writeOutline(JsonOutput& json, SpeechDocument& document) {
  const bool isBlank = trim(document.text()).empty();
  JsonObject outline(json);
  outline.add("valid", isBlank || document.json().isValid()).add("format", formatOf(document.json()));
  if (document.json().isValid()) {
    writeFields(outline.key("fields"), document.json().root(), {"conversations", "elements"});
  } else {
    const JsonObject none(outline.key("fields"));
  }
  const JsonArray conversations(outline.key("conversations"));
  for (const WrittenPattern& pattern : document.patterns()) {
    JsonObject(json)
        .add("key", pattern.key)
        .add("path", pattern.path)
        .add("name", pattern.value.find("name").value_or(pattern.value).string())
        .add("size", pattern.elements.size());
  }
}

void writeGraph(JsonOutput& json, SpeechDocument& document, std::string_view conversation) {
  const WrittenPattern* pattern = document.pattern(conversation);
  if (pattern == nullptr) return write(json, Value{});
  JsonObject graph(json);
  graph.add("key", pattern->key).add("path", pattern->path).add("start", pattern->start);
  writeFields(graph.key("fields"), pattern->value, {"conversations", "elements"});
  writeExits(graph.key("links"), document.json(), *pattern);
  const JsonArray list(graph.key("elements"));
  for (const WrittenElement& element : pattern->elements) writeElement(json, document.json(), *pattern, element);
}

void writeMatches(JsonOutput& json, SpeechDocument& document, std::string_view wanted) {
  size_t matches = 0;
  const JsonArray list(json);
  for (const WrittenPattern& pattern : document.patterns()) {
    for (const WrittenElement& element : pattern.elements) {
      const auto text = element.id == wanted ? element.id : findText(element.value, wanted);
      if (!text) continue;
      if (++matches > kMostMatches) return;
      JsonObject(json).add("conversation", pattern.key).add("element", element.id).add("text", *text);
    }
  }
}

void writeReferences(JsonOutput& json, SpeechDocument& document, std::string_view conversation,
                     const std::vector<std::string>& ids) {
  const auto isAmong = [&](std::string_view id) { return ids.empty() || std::ranges::find(ids, id) != ids.end(); };
  const JsonArray list(json);
  for (const WrittenPattern& pattern : document.patterns()) {
    for (const WrittenElement& element : pattern.elements) {
      if (pattern.key == conversation && isAmong(element.id)) continue;
      for (const WrittenLink& link : element.links) {
        if (pattern.conversationOf(link) != conversation) continue;
        if (link.element ? !isAmong(link.element->asKey()) : !ids.empty()) continue;
        JsonObject object(json);
        addLinkKeys(object, document.json(), pattern, element, link);
      }
    }
  }
}

void writeLocation(JsonOutput& json, SpeechDocument& document, uint32_t line, uint32_t column) {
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
    for (const WrittenElement& element : pattern.elements) {
      if (!covers(keyOf(element.value), element.value)) continue;
      id = element.id;
      for (const JsonValue value : element.responses) {
        if (covers(keyOf(value), value)) response = keyOf(value).string();
      }
    }
  }
  JsonObject(json).add("conversation", conversation).add("element", id).add("response", response);
}

}  // namespace palaver
