#pragma once

#include <string>
#include <vector>

#include "tools/edit/parsed_json.h"

namespace palaver {

// One way in which an element, or a response of it, names another.
struct WrittenLink {
  // followup, else, branch, call, jump or nextStart.
  std::string_view kind;
  // The value of the key that makes the link.
  JsonValue value;
  std::optional<std::string_view> response;
  // Nothing for the same conversation.
  std::optional<std::string_view> conversation;
  // The value that names the element. Nothing for a conversation's start.
  std::optional<JsonValue> element;
};

struct WrittenElement {
  std::string_view id;
  JsonValue value;
  // For a group's candidate, the group's id.
  std::optional<std::string_view> group;
  // Empty unless it is a character.
  std::string speaker;
  std::vector<JsonValue> responses;
  std::vector<WrittenLink> links;
};

struct WrittenPattern {
  std::string key;
  JsonPath path;
  JsonValue value;
  std::optional<std::string_view> start;
  // A group comes before its candidates.
  std::vector<WrittenElement> elements;

  [[nodiscard]] const WrittenElement* find(std::string_view id) const;
  // The key of the conversation that one of its links leads to.
  [[nodiscard]] std::string_view conversationOf(const WrittenLink& link) const {
    return link.conversation.value_or(key);
  }
  // The id that a link from this pattern names in it, whether or not that is there. Nothing if it leads elsewhere.
  [[nodiscard]] std::optional<std::string_view> targetOf(const WrittenLink& link) const;
  // Whether nothing was ever written in an element, and it is not the start.
  [[nodiscard]] bool isBlank(const WrittenElement& element) const;
};

// A speech file's patterns as the reader finds them, whatever errors it has. Empty if the JSON is broken.
std::vector<WrittenPattern> patternsOf(const ParsedJson& json, std::string_view fileName);

}  // namespace palaver
