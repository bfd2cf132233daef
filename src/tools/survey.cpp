#include "tools/survey.h"

#include <algorithm>
#include <set>
#include <vector>

#include "tools/reach.h"

namespace palaver {
namespace {

template <typename Item>
void writeNames(JsonOutput& json, const Story& story, std::span<const Item> items, StringRef Item::* name) {
  JsonArray names(json);
  for (const Item& item : items) names.add(story.view(item.*name));
}

void writeConversations(JsonOutput& json, const Story& story) {
  const JsonArray list(json);
  for (const Conversation& conversation : story.conversations.items) {
    if (conversation.isRoutine()) continue;
    JsonObject(json).add("key", story.view(conversation.key)).add("file", story.sources.fileAt(conversation.place));
  }
}

void writeCharacters(JsonOutput& json, const Story& story) {
  const JsonArray list(json);
  for (const Character& character : story.characters.items) {
    JsonObject object(json);
    object.add("id", story.view(character.id)).add("color", orNull(story.view(character.color)));
    writeNames(object.key("faces"), story, character.faces.of(story.faces), &Face::name);
  }
}

void writeVariables(JsonOutput& json, const Story& story) {
  const JsonArray list(json);
  for (const Variable& variable : story.variables.items) {
    JsonObject(json)
        .add("name", story.view(variable.name))
        .add("readOnly", !variable.formula.empty())
        .add("type", wordFor(kTypeNames, variable.initial.type));
  }
}

std::set<std::string_view> actionsOf(const Story& story) {
  std::set<std::string_view> actions{kWaitAction};
  for (const ActionProfile& action : story.actions.items) actions.insert(story.view(action.name));
  return actions;
}

// A file of several conversations is drawn a box for each, and one of a single conversation a box for each line.
class FileMap {
 public:
  FileMap(const Story& story, std::string_view file) : story_(story), boxOf_(story.nodes.size(), kNone) {
    std::vector<const Conversation*> own;
    for (const Conversation& conversation : story.conversations.items) {
      if (!conversation.isRoutine() && story.sources.fileAt(conversation.place) == file) own.push_back(&conversation);
    }
    for (const Conversation* conversation : own) {
      if (own.size() > 1) boxes_.push_back({conversation, kNone, conversation->place});
      for (Index node = conversation->nodes.first; node < conversation->nodes.end(); ++node) {
        const Node& step = story.nodes[node];
        const bool isShown = step.hasText || !step.responses.empty();
        if (own.size() == 1 && isShown) boxes_.push_back({conversation, node, step.place});
        if (own.size() > 1 || isShown) boxOf_[node] = nextIndex(boxes_) - 1;
      }
    }
  }

  void write(JsonOutput& json) const {
    std::vector<uint8_t> passed(story_.nodes.size());
    const JsonArray list(json);
    for (const Box& box : boxes_) {
      const Range nodes = box.node == kNone ? box.conversation->nodes : Range{box.node, 1};
      const auto steps = nodes.of(story_.nodes);
      const auto line = std::ranges::find_if(steps, &Node::hasText);
      const bool hasSpeaker = line != steps.end() && line->speaker < story_.characters.items.size();
      const Position at = story_.sources.find(box.place);
      JsonObject object(json);
      object.add("conversation", story_.view(box.conversation->key))
          .add("element", orNull(box.node == kNone ? "" : story_.idOf(box.node)));
      object.add("isResponse", box.node != kNone && steps.front().parent != kNone);
      object.add("speaker", orNull(hasSpeaker ? story_.view(story_.characters[line->speaker].id) : ""));
      object.add("text", line == steps.end() ? "" : story_.view(line->text))
          .add("line", at.line)
          .add("column", at.column);
      object.add("next", boxesAfter(nodes, passed));
    }
  }

 private:
  struct Box {
    const Conversation* conversation;
    Index node;
    Place place;
  };

  // Steps that have no box are passed through, if they are in the same conversation.
  std::set<Index> boxesAfter(Range nodes, std::vector<uint8_t>& passed) const {
    std::vector<Index> own;
    for (Index node = nodes.first; node < nodes.end(); ++node) own.push_back(node);
    const auto isHidden = [&](Index node) {
      return boxOf_[node] == kNone && story_.nodes[node].conversation == story_.nodes[nodes.first].conversation;
    };
    std::set<Index> boxes;
    for (const Index node : spread(story_, std::move(own), passed, isHidden)) {
      passed[node] = 0;
      forEachSuccessor(story_, node, [&](Index next) {
        if (boxOf_[next] != kNone && (nodes.count == 1 || boxOf_[next] != boxOf_[node])) boxes.insert(boxOf_[next]);
      });
    }
    return boxes;
  }

  const Story& story_;
  std::vector<Box> boxes_;
  std::vector<Index> boxOf_;
};

}  // namespace

void writeSurvey(JsonOutput& json, const Story& story, std::string_view mappedFile) {
  JsonObject survey(json);
  writeConversations(survey.key("conversations"), story);
  writeCharacters(survey.key("characters"), story);
  writeVariables(survey.key("variables"), story);
  survey.add("actions", actionsOf(story));
  writeNames(survey.key("npcs"), story, std::span(story.npcs.items), &NpcProfile::id);
  writeNames(survey.key("backgrounds"), story, std::span(story.backgrounds.items), &Asset::name);
  writeNames(survey.key("sounds"), story, std::span(story.sounds.items), &Asset::name);
  writeNames(survey.key("music"), story, std::span(story.tracks.items), &Track::name);
  FileMap(story, mappedFile).write(survey.key("map"));
}

}  // namespace palaver
