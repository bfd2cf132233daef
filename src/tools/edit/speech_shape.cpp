#include "tools/edit/speech_shape.h"

#include <algorithm>

#include "formats/speech/speech_reader.h"

namespace palaver {
namespace {

bool holds(JsonValue outer, JsonValue inner) {
  return outer.token() < inner.token() && inner.token() < outer.following().token();
}

// Sorts one pattern's parts into its elements. They must come in the order of the file.
class PatternSorter {
 public:
  PatternSorter(const ParsedJson& json, const Story& story, WrittenPattern& pattern)
      : json_(json), story_(story), elements_(pattern.elements) {}

  void add(const SpeechPart& part) {
    while (!open_.empty() && !holds(elements_[open_.back()].value, part.value)) open_.pop_back();
    if (part.kind == SpeechPart::Kind::Element) return addElement(part);
    WrittenElement& owner = elements_[open_.back()];
    if (part.kind == SpeechPart::Kind::Response) return owner.responses.push_back(part.value);
    // A group's followup is read again for each of its candidates.
    if (!owner.links.empty() && owner.links.back().value.token() == part.value.token()) return;
    const bool isArm = json_.containerOf(json_.containerOf(part.value)).is(JsonType::Array);
    const bool isResponses = !owner.responses.empty() && holds(owner.responses.back(), part.value);
    owner.links.push_back({isArm ? "branch" : keyOf(part.value).string(), part.value,
                           isResponses ? std::optional(keyOf(owner.responses.back()).string()) : std::nullopt,
                           part.conversation, part.element});
  }

 private:
  void addElement(const SpeechPart& part) {
    WrittenElement element{keyOf(part.value).string(), part.value};
    if (!open_.empty()) element.group = elements_[open_.back()].id;
    const Index speaker = story_.nodes[part.node].speaker;
    if (speaker < story_.characters.items.size()) element.speaker = story_.view(story_.characters[speaker].id);
    open_.push_back(elements_.size());
    elements_.push_back(std::move(element));
  }

  const ParsedJson& json_;
  const Story& story_;
  std::vector<WrittenElement>& elements_;
  // The last element, and the groups that it is in.
  std::vector<size_t> open_;
};

}  // namespace

const WrittenElement* WrittenPattern::find(std::string_view id) const {
  const auto found = std::ranges::find(elements, id, &WrittenElement::id);
  return found == elements.end() ? nullptr : &*found;
}

std::optional<std::string_view> WrittenPattern::targetOf(const WrittenLink& link) const {
  if (conversationOf(link) != key) return std::nullopt;
  return link.element ? link.element->asKey() : start.value_or("");
}

bool WrittenPattern::isBlank(const WrittenElement& element) const {
  for (const auto [name, field] : element.value.members()) {
    const bool isEmpty = field.is(JsonType::Null) || (field.is(JsonType::String) && field.string().empty());
    if (!isEmpty && name.string() != "position") return false;
  }
  return element.id != start && element.value.is(JsonType::Object);
}

std::vector<WrittenPattern> patternsOf(const ParsedJson& json, std::string_view fileName) {
  if (!json.isValid()) return {};
  Story story;
  Diagnostics unwanted;
  StoryBuilder builder(story, unwanted);
  std::vector<SpeechPart> parts;
  readSpeech(json.root(), {std::string(fileName)}, builder, &parts);

  std::vector<WrittenPattern> patterns;
  for (auto first = parts.begin(); first != parts.end();) {
    const auto end = std::ranges::find(first + 1, parts.end(), SpeechPart::Kind::Pattern, &SpeechPart::kind);
    WrittenPattern pattern{std::string(*first->conversation), json.pathOf(first->value), first->value};
    if (const auto start = first->value.find("start")) pattern.start = start->asKey();
    std::ranges::sort(first + 1, end, {}, [](const SpeechPart& part) { return part.value.token(); });
    PatternSorter sorter(json, story, pattern);
    for (++first; first != end; ++first) sorter.add(*first);
    // The reader comes last to the pattern that is the file itself.
    patterns.insert(pattern.path.empty() ? patterns.begin() : patterns.end(), std::move(pattern));
  }
  return patterns;
}

}  // namespace palaver
