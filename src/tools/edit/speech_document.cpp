#include "tools/edit/speech_document.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/value.h"

namespace palaver {
namespace {

Status refuseMissing() { return {"edit-refused", "That part of the file is no longer there."}; }

void collectKeys(JsonValue value, double least, std::set<double>& keys) {
  for (const JsonValue item : value.items()) collectKeys(item, least, keys);
  for (const auto member : value.members()) {
    const std::string_view key = member.key.string();
    const double number = !key.empty() && isDigit(key.front()) ? parseNumber(key).value_or(0) : 0;
    if (number >= least) keys.insert(number);
    collectKeys(member.value, least, keys);
  }
}

// Whether one of the ids is that of the element or of a group that it is in.
std::set<std::string_view> withCandidates(const std::vector<WrittenElement>& elements,
                                          const std::vector<std::string>& ids) {
  std::set<std::string_view> picked(ids.begin(), ids.end());
  for (const WrittenElement& element : elements) {
    if (element.group && picked.contains(*element.group)) picked.insert(element.id);
  }
  return picked;
}

}  // namespace

Status refuseUnknownConversation(std::string_view key) {
  return {"edit-refused", "This file has no conversation {q}.", {key}};
}

const std::vector<WrittenPattern>& SpeechDocument::patterns() {
  if (std::exchange(patternsVersion_, version()) != version()) patterns_ = patternsOf(json(), name_);
  return patterns_;
}

const WrittenPattern* SpeechDocument::pattern(std::string_view key) {
  for (const WrittenPattern& pattern : patterns()) {
    if (pattern.key == key) return &pattern;
  }
  return nullptr;
}

Status SpeechDocument::checkEditable() {
  if (trim(text()).empty()) change({{0, text().size(), "{}\n"}});
  if (json().isValid() && json().root().is(JsonType::Object)) return {};
  return {"edit-refused", "The file is not valid JSON. Mend it in the source first."};
}

Status SpeechDocument::find(std::string_view conversation, const WrittenPattern*& found) {
  if (Status status = checkEditable(); !status.ok()) return status;
  found = pattern(conversation);
  return found != nullptr ? Status() : refuseUnknownConversation(conversation);
}

Status SpeechDocument::set(const JsonPath& path, std::string_view value) {
  if (Status status = checkEditable(); !status.ok()) return status;
  size_t depth = path.size();
  while (!json().at(std::span(path).first(depth))) --depth;
  const JsonValue existing = *json().at(std::span(path).first(depth));
  const bool addsItem = depth < path.size() && existing.is(JsonType::Array);
  std::string wrapped(value);
  for (size_t index = path.size(); index-- > depth + (addsItem ? 1 : 0);)
    wrapped = fill("{{}:{}}", {toJson(path[index]), wrapped});
  const ParsedJson given(wrapped);
  if (!given.isValid() || !ParsedJson(value).isValid()) return {"edit-refused", "The value is not valid JSON."};

  const JsonLayout layout(json().text());
  std::vector<Splice> splices;
  if (depth == path.size() || existing.is(JsonType::Null)) {
    splices.push_back(layout.replace(existing, given.root()));
  } else if (addsItem && path[depth] == formatNumber(existing.size())) {
    layout.append(existing, {{{std::nullopt, given.root()}}}, splices);
  } else if (existing.is(JsonType::Object)) {
    const JsonValue::Member member = *given.root().members();
    layout.append(existing, {{{member.key, member.value}}}, splices);
  } else {
    return refuseMissing();
  }
  change(std::move(splices));
  return {};
}

void SpeechDocument::removeValues(const std::vector<JsonValue>& doomed) {
  std::map<const char*, JsonValue> containers;
  std::map<const char*, JsonValue> values;
  for (const JsonValue value : doomed) {
    const JsonValue container = json().containerOf(value);
    containers.emplace(container.source(), container);
    values.emplace(value.source(), value);
  }
  const JsonLayout layout(json().text());
  // What is inside a value that goes, goes with it. Cutting it as well would cut the same text twice.
  for (const auto& [source, value] : values) {
    containers.erase(containers.lower_bound(source), containers.lower_bound(source + layout.sourceOf(value).size()));
  }
  std::vector<Splice> splices;
  for (const auto& [source, container] : containers) {
    layout.remove(container, [&](JsonValue value) { return values.contains(value.source()); }, splices);
  }
  change(std::move(splices));
}

Status SpeechDocument::remove(const JsonPath& path) {
  if (Status status = checkEditable(); !status.ok()) return status;
  const std::optional<JsonValue> value = path.empty() ? std::nullopt : json().at(path);
  if (value) removeValues({*value});
  return {};
}

Status SpeechDocument::move(const JsonPath& path, bool later) {
  const std::optional<JsonValue> value = path.empty() ? std::nullopt : json().at(path);
  if (!value) return refuseMissing();
  const JsonValue container = json().containerOf(*value);
  size_t position = 0;
  for (const JsonValue item : container.items()) position += item.source() < value->source() ? 1 : 0;
  for (const auto member : container.members()) position += member.value.source() < value->source() ? 1 : 0;
  std::vector<Splice> splices;
  if (later || position > 0)
    JsonLayout(json().text()).swapWithNext(container, later ? position : position - 1, splices);
  change(std::move(splices));
  return {};
}

Status SpeechDocument::point(const JsonPath& link, std::string_view element) {
  // For these two, a bare key would name a conversation.
  const bool isFar = !link.empty() && isOneOf(link.back(), {"jump", "call"});
  return set(link, isFar ? fill(R"({"element":{}})", {toJson(element)}) : toJson(element));
}

void SpeechDocument::replaceText(std::string_view given) {
  const std::string_view now = withoutByteOrderMarks(given);
  const std::string_view old = text();
  size_t start = static_cast<size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
  while (start > 0 && start < old.size() && isUtf8Continuation(old[start])) --start;
  size_t end = 0;
  while (start + end < std::min(old.size(), now.size()) && old[old.size() - 1 - end] == now[now.size() - 1 - end])
    ++end;
  while (end > 0 && isUtf8Continuation(old[old.size() - end])) --end;
  change({{start, old.size() - end, std::string(now.substr(start, now.size() - end - start))}});
}

std::vector<std::string> SpeechDocument::newKeys(size_t count) {
  // Going on from the last key also keeps one that was undone or removed from coming back as another element's.
  lastKey_ = std::max(lastKey_, std::floor(now) - 1);
  std::set<double> taken;
  collectKeys(json().root(), lastKey_, taken);
  std::vector<std::string> keys;
  while (keys.size() < count) {
    if (!taken.contains(++lastKey_)) keys.push_back(formatNumber(lastKey_));
  }
  return keys;
}

Status SpeechDocument::addConversation(std::string_view key, std::string_view name) {
  if (Status status = checkEditable(); !status.ok()) return status;
  const JsonPath path = JsonPath{"conversations"} / key;
  if (key.empty() || pattern(key) != nullptr || json().at(path))
    return {"edit-refused", "A conversation needs a key that no other has."};
  const std::string& first = made.emplace_back(newKeys(1).front());
  return set(path, fill(R"({"name":{},"start":"{}","elements":{"{}":{"npc":""}}})", {toJson(name), first, first}));
}

Status SpeechDocument::addElement(std::string_view conversation, const JsonPath& from) {
  const WrittenPattern* found = nullptr;
  if (Status status = find(conversation, found); !status.ok()) return status;
  const bool hasStart = found->start.has_value();
  const JsonPath path = found->path;
  const std::string key = made.emplace_back(newKeys(1).front());
  Status status = set(path / "elements" / key, R"({"npc":""})");
  if (status.ok() && !hasStart) status = set(path / "start", toJson(key));
  return status.ok() && !from.empty() ? point(from, key) : std::move(status);
}

Status SpeechDocument::addResponse(std::string_view conversation, const JsonPath& element, bool withFollowup) {
  if (!json().at(element)) return refuseMissing();
  const JsonPath response = element / "character" / made.emplace_back(newKeys(1).front());
  Status status = set(response, R"({"text":""})");
  return status.ok() && withFollowup ? addElement(conversation, response / "followup") : std::move(status);
}

Status SpeechDocument::addMember(std::string_view conversation, std::string_view group) {
  const WrittenPattern* found = nullptr;
  if (Status status = find(conversation, found); !status.ok()) return status;
  const WrittenElement* owner = found->find(group);
  if (owner == nullptr) return refuseMissing();
  return set(json().pathOf(owner->value) / "from" / made.emplace_back(newKeys(1).front()), R"({"npc":""})");
}

Status SpeechDocument::removeElements(std::string_view conversation, const std::vector<std::string>& ids) {
  const WrittenPattern* found = nullptr;
  if (Status status = find(conversation, found); !status.ok()) return status;
  const std::set<std::string_view> doomed = withCandidates(found->elements, ids);
  std::vector<JsonValue> removals;
  std::optional<std::string> firstLeft;
  for (const WrittenPattern& pattern : patterns()) {
    const bool isHere = pattern.key == conversation;
    for (const WrittenElement& element : pattern.elements) {
      if (isHere && doomed.contains(element.id)) {
        removals.push_back(element.value);
        continue;
      }
      if (isHere && !firstLeft) firstLeft = element.id;
      for (const WrittenLink& link : element.links) {
        const bool leadsHere = pattern.conversationOf(link) == conversation;
        if (leadsHere && link.element && doomed.contains(link.element->asKey())) removals.push_back(link.value);
      }
    }
  }
  const JsonPath start = found->path / "start";
  const bool losesStart = found->start && doomed.contains(*found->start);
  removeValues(removals);
  if (!losesStart) return {};
  return firstLeft ? set(start, toJson(*firstLeft)) : remove(start);
}

Status SpeechDocument::unplace(std::string_view conversation, const std::vector<std::string>& ids) {
  const WrittenPattern* found = nullptr;
  if (Status status = find(conversation, found); !status.ok()) return status;
  const std::set<std::string_view> picked(ids.begin(), ids.end());
  std::vector<JsonValue> positions;
  for (const WrittenElement& element : found->elements) {
    const std::optional<JsonValue> position = element.value.find("position");
    if (position && (ids.empty() || picked.contains(element.id))) positions.push_back(*position);
  }
  removeValues(positions);
  return {};
}

std::string SpeechDocument::copy(std::string_view conversation, const std::vector<std::string>& ids) {
  const WrittenPattern* found = pattern(conversation);
  if (found == nullptr) return "{\n}";
  const std::vector<WrittenElement>& elements = found->elements;
  const std::set<std::string_view> picked = withCandidates(elements, ids);
  const JsonLayout layout(json().text());
  std::string members;
  for (const WrittenElement& element : elements) {
    if (!picked.contains(element.id) || (element.group && picked.contains(*element.group))) continue;
    members += fill("{}{}: {}", {members.empty() ? "\n" : ",\n", toJson(element.id), layout.sourceOf(element.value)});
  }
  return fill("{{}\n}", {members});
}

Status SpeechDocument::paste(std::string_view conversation, std::string_view copied) {
  // The reader takes the clipboard for a file of one pattern.
  const ParsedJson clip(ParsedJson(copied).isValid() ? fill("{\"elements\":{}\n}", {withoutByteOrderMarks(copied)})
                                                     : "");
  const std::vector<WrittenPattern> clipped = patternsOf(clip, "");
  const std::span<const WrittenElement> elements =
      clipped.empty() ? std::span<const WrittenElement>() : clipped.front().elements;
  if (elements.empty() || !std::ranges::all_of(elements, [](const WrittenElement& element) {
        return element.value.is(JsonType::Object);
      })) {
    return {"edit-refused", "The clipboard does not hold elements."};
  }
  const WrittenPattern* found = nullptr;
  if (Status status = find(conversation, found); !status.ok()) return status;
  const JsonPath path = found->path / "elements";
  if (!json().at(path) || !json().at(path)->is(JsonType::Object)) {
    if (Status status = json().at(path) ? refuseMissing() : set(path, "{}"); !status.ok()) return status;
  }

  size_t count = elements.size();
  for (const WrittenElement& element : elements) count += element.responses.size();
  const std::vector<std::string> keys = newKeys(count);
  auto nextKey = keys.begin();
  // By where each key or link stands in the clipboard.
  std::map<const char*, const std::string*> renames;
  std::map<std::string_view, const std::string*> newIds;
  for (const WrittenElement& element : elements) {
    made.push_back(*nextKey);
    newIds[element.id] = renames[keyOf(element.value).source()] = &*nextKey++;
    const std::optional<JsonValue> fallback = element.value.find("default");
    for (const JsonValue response : element.responses) {
      if (fallback && fallback->asKey() == keyOf(response).string()) renames[fallback->source()] = &*nextKey;
      renames[keyOf(response).source()] = &*nextKey++;
    }
  }
  std::vector<JsonLayout::Addition> additions;
  for (const WrittenElement& element : elements) {
    if (!element.group) additions.push_back({keyOf(element.value), element.value});
    for (const WrittenLink& link : element.links) {
      const auto target = link.element && !link.conversation ? newIds.find(link.element->asKey()) : newIds.end();
      if (target != newIds.end()) renames[link.element->source()] = target->second;
    }
  }
  std::vector<Splice> splices;
  JsonLayout(json().text()).append(*json().at(path), additions, splices, [&](JsonValue value) {
    const auto renamed = renames.find(value.source());
    return renamed == renames.end() ? nullptr : renamed->second;
  });
  change(std::move(splices));
  return {};
}

}  // namespace palaver
