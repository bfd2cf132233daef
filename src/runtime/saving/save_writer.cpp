#include "runtime/saving/excerpt.h"
#include "runtime/saving/saved_marks.h"
#include "runtime/saving/saved_position.h"
#include "runtime/saving/saved_stage.h"
#include "runtime/saving/saved_starts.h"
#include "runtime/saving/saved_variables.h"

namespace palaver {

// In halves, as JSON's numbers do not hold 64 bits.
static void write(JsonOutput& json, Random random) {
  JsonArray(json).add(static_cast<uint32_t>(random.state >> 32U)).add(static_cast<uint32_t>(random.state));
}

static void write(JsonOutput& json, const Cooldowns::Entry& entry) {
  JsonObject(json).add("npc", entry.npc).add("routine", entry.routine).add("remaining", entry.remaining);
}

static void write(JsonOutput& json, const Path& path) {
  JsonArray list(json);
  for (uint8_t i = 0; i < path.size; ++i) list.add(path.ids[i]);
  if (!path.description.empty()) JsonObject(json).add("line", path.description);
}

void write(JsonOutput& json, const ActionEvent& action) {
  JsonObject object(json);
  object.add("name", action.name).add("args", std::span(action.arguments)).add("text", action.text);
  if (action.isRepeat) object.add("repeat", true);
}

namespace {

class SaveWriter {
 public:
  SaveWriter(const Story& story, const State& state, const Progress& progress, StoryIndex& index)
      : story_(story), state_(state), progress_(progress), index_(index) {}

  void writeAll(JsonOutput& json) {
    JsonObject save(json);
    save.add("format", std::string_view("palaver-save")).add("version", kSaveVersion).add("random", state_.random);
    save.add("story", index_.filesHash(story_));
    writeVariables(story_, state_, save);
    const std::vector<Index> played = writeMarks(story_, state_, index_, save.key("marks"));
    writeConversations(played, save.key("files"));
    if (!state_.given.empty()) save.add("given", describeGiven());
    if (!state_.nextStarts.entries().empty()) writeNextStarts(save.key("nextStarts"));
    if (const auto running = state_.cooldowns.running(); !running.empty()) save.add("cooldowns", running);
    if (!state_.stage.isBare()) writeStage(state_.stage, save.key("stage"));
    if (!state_.leftTalks.empty()) {
      JsonObject left(save.key("left"));
      for (const auto& [key, description] : state_.leftTalks) write(left.key(key), description);
    }
    if (!progress_.unsent.empty()) save.add("unsent", progress_.unsent);
    std::span<const Bookmark> talks = progress_.bookmarks;
    if (!talks.empty() && !talks.front().npc) {
      writePosition(save.key("position"), talks.front());
      talks = talks.subspan(1);
    }
    if (talks.empty()) return;
    const JsonArray list(save.key("talks"));
    for (const Bookmark& talk : talks) writePosition(json, talk);
  }

  void writeLeftTalk(JsonOutput& json) {
    JsonObject left(json);
    writeStage(state_.stage, left.key("stage"));
    writePosition(left.key("position"), progress_.bookmarks.front());
  }

 private:
  const Outline& outline() { return index_.outline(story_); }

  void writeConversations(const std::vector<Index>& played, JsonOutput& json) {
    JsonObject described(json);
    NameMap written;

    const auto add = [&](Index conversation) {
      if (conversation == kNone) return;
      const std::string_view key = story_.keyOf(conversation);
      if (addName(written, key) == kNone) write(described.key(key), describeConversation(outline(), conversation));
    };
    for (const Index conversation : played) {
      if (story_.conversations[conversation].keyIsFileName ||
          index_.steersPlay(story_, markOfConversation(story_, conversation)))
        add(conversation);
    }
    for (const NextStarts::Entry& start : state_.nextStarts.entries()) {
      for (const std::string_view& key : {start.conversation, start.target.ids[0]}) add(story_.conversations.find(key));
    }
    for (const Unmatched::Conversation& left : state_.leftTalks) add(story_.conversations.find(left.key));
    for (const Bookmark& bookmark : progress_.bookmarks) {
      add(story_.conversations.find(bookmark.conversation));
      add(story_.nodes[bookmark.cursor.node].conversation);
      for (const Index caller : bookmark.cursor.callers) add(story_.nodes[caller].conversation);
    }
    for (const Unmatched::Conversation& unmatched : state_.unmatched.conversations) {
      if (addName(written, unmatched.key) == kNone) write(described.key(unmatched.key), unmatched.description);
    }
  }

  std::string describeGiven() {
    ExcerptWriter excerpt(outline());
    for (const Index effect : state_.given) excerpt.addInContext(outline().itemOfEffect(effect), role::kSkipped, true);
    return excerpt.text(kNone);
  }

  void writeNode(JsonOutput& json, Index node, const std::string& description) const {
    Path path = pathOf(story_, node);
    path.description = description;
    write(json, path);
  }

  void writeNodes(JsonOutput& json, const std::vector<Index>& nodes) {
    const JsonArray list(json);
    for (const Index node : nodes) writeNode(json, node, describeCaller(outline(), state_, node));
  }

  void writeNextStarts(JsonOutput& json) {
    JsonObject starts(json);
    for (const NextStarts::Entry& start : state_.nextStarts.entries()) {
      starts.key(start.conversation);
      const Index node = start.target.size == 1 ? kNone : findMark(story_, start.target);
      node == kNone ? write(json, start.target) : writeNode(json, node, describeStart(outline(), state_, node));
    }
  }

  void writePosition(JsonOutput& json, const Bookmark& bookmark) {
    const Cursor& cursor = bookmark.cursor;
    JsonObject position(json);
    position.add("conversation", bookmark.conversation);
    if (bookmark.npc) position.add("npc", *bookmark.npc);
    position.add("at", pathOf(story_, cursor.node)).add("line", describePosition(outline(), state_, bookmark));
    writeNodes(position.key("callers"), cursor.callers);
    if (!cursor.shortcut.empty()) writeNodes(position.key("shortcut"), cursor.shortcut);
    position.add("random", cursor.randomAtLine);
    if (cursor.actionsFired > 0) position.add("actionsFired", cursor.actionsFired);
    if (cursor.phase == Phase::Show) return;
    JsonObject awaiting(position.key("awaiting"));
    awaiting.add("on", wordFor(kPhaseNames, cursor.phase)).add("done", cursor.effectsDone);
    if (bookmark.askAgain != kNone) {
      awaiting.add("repeat", bookmark.isRepeat);
    } else {
      awaiting.add("action", bookmark.action);
    }
  }

  const Story& story_;
  const State& state_;
  const Progress& progress_;
  StoryIndex& index_;
};

}  // namespace

void keepLeftTalk(const Story& story, StoryIndex& index, Bookmark bookmark, State& state) {
  // A loop may begin with a step that has nothing to be known by.
  Index& node = bookmark.cursor.node;
  while (index.outline(story).itemsOfNode(node).empty()) {
    if (story.nodes[node].next == kNone || story.nodes[node].next <= node) return;
    node = story.nodes[node].next;
  }
  Progress progress;
  progress.bookmarks.emplace_back() = bookmark;
  const std::string text =
      toJson([&](JsonOutput& json) { SaveWriter(story, state, progress, index).writeLeftTalk(json); });
  state.leftTalks.push_back({state.unmatched.store.keep(bookmark.conversation), state.unmatched.store.keep(text)});
}

std::string writeSave(const Story& story, const State& state, const Progress& progress, StoryIndex& index) {
  return toJson([&](JsonOutput& json) { SaveWriter(story, state, progress, index).writeAll(json); });
}

}  // namespace palaver
