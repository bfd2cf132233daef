#include "tools/survey.h"

#include <algorithm>
#include <set>
#include <vector>

#include "tools/flow.h"

namespace palaver {
namespace {

template <typename Item>
void writeNames(JsonWriter& json, std::string_view key, const List<Item>& items, std::string_view Item::* name) {
  json.key(key).beginArray();
  for (const Item& item : items) json.string(item.*name);
  json.endArray();
}

void writeKnownNames(JsonWriter& json, const Story& story) {
  json.key("conversations").beginArray();
  for (const Conversation& conversation : story.conversations.items) {
    if (conversation.hidden) continue;
    json.beginObject()
        .key("key")
        .string(conversation.key)
        .key("file")
        .string(fileAt(story.files, conversation.place).name())
        .endObject();
  }
  json.endArray().key("characters").beginArray();
  for (const Character& character : story.characters.items) {
    writeNames(json.beginObject().key("id").string(character.id), "faces", character.faces, &Face::name);
    json.key("color").stringOrNull(character.color).endObject();
  }
  json.endArray().key("variables").beginArray();
  for (const Variable& variable : story.variables.items) {
    json.beginObject().key("name").string(variable.name).key("readOnly").boolean(!variable.formula.empty());
    json.key("type")
        .string(wordAt("any, number, string, boolean", static_cast<size_t>(variable.initial.type)))
        .endObject();
  }
  std::set<std::string_view> actions{kWaitAction};
  for (const ActionProfile& action : story.actions.items) actions.insert(action.name);
  for (const Effect& effect : story.effects) {
    if (!story.listsActions && !nameOf(effect, story).empty()) actions.insert(nameOf(effect, story));
  }
  json.endArray().key("actions").beginArray();
  for (const std::string_view action : actions) json.string(action);
  json.endArray();
  writeNames(json, "npcs", story.npcs.items, &NpcProfile::id);
  writeNames(json, "backgrounds", story.backgrounds.items, &Asset::name);
  writeNames(json, "sounds", story.sounds.items, &Asset::name);
  writeNames(json, "music", story.tracks.items, &Track::name);
}

// A file of several conversations is drawn a box for each, and one of a single conversation a box for each line.
class FileMap {
 public:
  FileMap(const Story& story, const SourceFile& file) : story_(story), boxOf_(story.nodes.size(), kNone) {
    std::vector<const Conversation*> own;
    for (const Conversation& conversation : story.conversations.items) {
      if (!conversation.hidden && &fileAt(story.files, conversation.place) == &file) own.push_back(&conversation);
    }
    for (const Conversation* conversation : own) {
      if (own.size() > 1) boxes_.push_back({conversation, kNone, conversation->place});
      for (Index node = conversation->nodes.first; node < conversation->nodes.end(); ++node) {
        const Node& step = story.nodes[node];
        const bool isShown = step.hasText() || !step.responses.empty();
        if (own.size() == 1 && isShown) boxes_.push_back({conversation, node, step.place});
        if (own.size() > 1 || isShown) boxOf_[node] = nextIndex(boxes_) - 1;
      }
    }
  }

  void write(JsonWriter& json) const {
    PositionFinder finder(story_.files);
    std::vector<uint8_t> passed(story_.nodes.size());
    json.beginArray();
    for (const Box& box : boxes_) {
      const Range nodes = box.node == kNone ? box.conversation->nodes : Range{box.node, 1};
      const auto steps = nodes.of(story_.nodes);
      const auto line = std::ranges::find_if(steps, &Node::hasText);
      const bool hasSpeaker = line != steps.end() && line->speaker < story_.characters.items.size();
      const Position at = finder.find(box.place);
      json.beginObject().key("conversation").string(box.conversation->key);
      json.key("element").stringOrNull(box.node == kNone ? "" : steps.front().id);
      json.key("isResponse").boolean(box.node != kNone && steps.front().parent != kNone);
      json.key("speaker").stringOrNull(hasSpeaker ? story_.characters[line->speaker].id : "");
      json.key("text")
          .string(line == steps.end() ? "" : line->text)
          .key("line")
          .number(at.line)
          .key("column")
          .number(at.column);
      json.key("next").beginArray();
      for (const Index next : boxesAfter(nodes, passed)) json.number(next);
      json.endArray().endObject();
    }
    json.endArray();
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

void writeSurvey(JsonWriter& json, const Story& story, std::string_view mappedFile) {
  writeKnownNames(json.beginObject(), story);
  const auto file =
      std::ranges::find_if(story.files, [&](const SourceFile& source) { return source.name() == mappedFile; });
  if (file == story.files.end()) {
    json.key("map").beginArray().endArray();
  } else {
    FileMap(story, *file).write(json.key("map"));
  }
  json.endObject();
}

}  // namespace palaver
