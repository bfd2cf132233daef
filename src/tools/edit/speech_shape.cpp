#include "tools/edit/speech_shape.h"

namespace palaver {
namespace {

void addElements(JsonValue container, const JsonPath& path, std::optional<std::string_view> group,
                 std::vector<WrittenElement>& elements) {
  for (const auto [key, value] : container.members()) {
    elements.push_back({key.string(), path / key.string(), key, value, container, group});
    if (const auto candidates = value.find("from"))
      addElements(*candidates, path / key.string() / "from", key.string(), elements);
  }
}

void addLinks(JsonValue object, const JsonPath& path, const WrittenLink& from, std::vector<WrittenLink>& links) {
  for (const auto [key, value] : object.members()) {
    const std::string_view name = key.string();
    if (name == "onDismiss") addLinks(value, path / name, from, links);
    double number = 0;
    for (const JsonValue arm : name == "branch" ? value.items() : key.items()) {
      WrittenLink ofArm = from;
      ofArm.kind = "branch";
      addLinks(arm, path / name / formatNumber(number++), ofArm, links);
    }
    const bool isFar = name == "call" || name == "jump";
    if (value.is(JsonType::Null) || !(isFar || name == "followup" || name == "else" || name == "nextStart")) continue;
    WrittenLink link{from.kind.empty() ? name : from.kind, from.response, {}, {}, value, object, path / name};
    if (value.is(JsonType::Object)) {
      if (const auto conversation = value.find("conversation")) link.conversation = conversation->asKey();
      link.element = value.find("element");
    } else if (isFar) {
      link.conversation = value.asKey();
    } else {
      link.element = value;
    }
    links.push_back(std::move(link));
  }
}

}  // namespace

JsonValue::Children<JsonValue::Member> membersAt(JsonValue object, std::string_view key) {
  const std::optional<JsonValue> value = object.find(key);
  return value ? value->members() : JsonValue::Children<JsonValue::Member>(object, 0);
}

std::vector<WrittenPattern> patternsOf(JsonValue root, std::string_view stem) {
  std::vector<WrittenPattern> patterns;
  if (root.find("elements") || root.find("start")) {
    const std::optional<JsonValue> key = root.find("key");
    patterns.push_back({std::string(key ? key->asKey() : stem), {}, root});
  }
  for (const auto [key, value] : membersAt(root, "conversations")) {
    patterns.push_back({std::string(key.string()), JsonPath{"conversations"} / key.string(), value});
  }
  return patterns;
}

std::vector<WrittenElement> elementsOf(JsonValue elements, const JsonPath& path) {
  std::vector<WrittenElement> found;
  addElements(elements, path, std::nullopt, found);
  return found;
}

std::vector<WrittenElement> elementsOf(const WrittenPattern& pattern) {
  const std::optional<JsonValue> elements = pattern.value.find("elements");
  return elements ? elementsOf(*elements, pattern.path / "elements") : std::vector<WrittenElement>{};
}

std::vector<WrittenLink> linksOf(const WrittenElement& element) {
  std::vector<WrittenLink> links;
  WrittenLink from{.holder = element.value, .container = element.value};
  addLinks(element.value, element.path, from, links);
  for (const auto [key, value] : membersAt(element.value, "character")) {
    from.response = key.string();
    addLinks(value, element.path / "character" / key.string(), from, links);
  }
  return links;
}

}  // namespace palaver
