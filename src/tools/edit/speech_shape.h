#pragma once

#include <string>
#include <vector>

#include "tools/edit/parsed_json.h"

// The parts of a speech file as they are written. Unlike a loaded story, this holds whatever errors the file has.
namespace palaver {

struct WrittenPattern {
  std::string key;
  JsonPath path;
  JsonValue value;
};

struct WrittenElement {
  std::string_view id;
  JsonPath path;
  JsonValue key;
  JsonValue value;
  // The object that it is a member of: the pattern's `elements`, or a group's `from`.
  JsonValue container;
  // For a group's candidate, the group's id.
  std::optional<std::string_view> group;
};

// One way in which an element, or a response of it, names another.
struct WrittenLink {
  // followup, else, branch, call, jump or nextStart.
  std::string_view kind;
  std::optional<std::string_view> response;
  // Nothing for the same conversation.
  std::optional<std::string_view> conversation;
  // The value that names the element. Nothing for a conversation's start.
  std::optional<JsonValue> element;
  // What to remove to cut the link, the object that holds that, and its path.
  JsonValue holder;
  JsonValue container;
  JsonPath path;
};

// `stem` is the file's name without its folders and extension.
std::vector<WrittenPattern> patternsOf(JsonValue root, std::string_view stem);
std::vector<WrittenElement> elementsOf(JsonValue elements, const JsonPath& path);
std::vector<WrittenElement> elementsOf(const WrittenPattern& pattern);
std::vector<WrittenLink> linksOf(const WrittenElement& element);
// The members of an object under a key, if there is one.
JsonValue::Children<JsonValue::Member> membersAt(JsonValue object, std::string_view key);

}  // namespace palaver
