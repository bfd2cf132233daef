#include <algorithm>

#include "base/json_output.h"
#include "runtime/saving/fingerprint.h"
#include "runtime/saving/save.h"
#include "runtime/saving/saved_marks.h"
#include "runtime/saving/saved_stage.h"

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

namespace {

class SaveWriter {
 public:
  SaveWriter(const Story& story, const State& state, Outlines& outlines)
      : story_(story), state_(state), outlines_(outlines) {}

  void writeAll(JsonOutput& json, const Bookmark* bookmark) {
    JsonObject save(json);
    save.add("format", std::string_view("palaver-save")).add("version", kSaveVersion).add("random", state_.random);
    writeVariables(save.key("variables"));
    writeFingerprints(save.key("files"));
    writeMarks(story_, state_, outlines_, save.key("marks"));
    if (!state_.nextStarts.entries().empty()) writeNextStarts(save.key("nextStarts"));
    if (const auto running = state_.cooldowns.running(); !running.empty()) save.add("cooldowns", running);
    if (!state_.stage.isBare()) writeStage(state_.stage, save.key("stage"));
    if (bookmark != nullptr) writePosition(save.key("position"), *bookmark);
  }

 private:
  void writeVariables(JsonOutput& json) const {
    JsonObject variables(json);
    for (Index index = 0; index < story_.variables.items.size(); ++index) {
      if (state_.assigned(index)) write(variables.key(story_.view(story_.variables[index].name)), state_.value(index));
    }
    for (const Unmatched::Variable& variable : state_.unmatched.variables.items) {
      const Index live = story_.variables.find(variable.name);
      if (live == kNone || !state_.assigned(live)) write(variables.key(variable.name), variable.value);
    }
  }

  void writeFingerprints(JsonOutput& json) const {
    JsonObject files(json);
    NameMap written;
    Index last = kNone;
    for (const Index mark : state_.touched()) {
      if (mark >= story_.nodes.size() || story_.nodes[mark].conversation == last) continue;
      last = story_.nodes[mark].conversation;
      const Conversation& conversation = story_.conversations[last];
      if (!conversation.keyIsFileName || addName(written, story_.keyOf(last)) != kNone) continue;
      write(files.key(story_.keyOf(last)), fingerprintOf(story_, conversation));
    }
    for (const Unmatched::Fingerprint& fingerprint : state_.unmatched.fingerprints)
      write(files.key(fingerprint.key), fingerprint.hashes);
  }

  void writeNode(JsonOutput& json, Index index) {
    const Node& node = story_.nodes[index];
    const std::string description = node.idIsDerived ? outlines_.of(story_, node.conversation).describe(index) : "";
    Path path = pathOf(story_, index);
    path.description = description;
    write(json, path);
  }

  void writeNextStarts(JsonOutput& json) {
    JsonObject starts(json);
    for (const NextStarts::Entry& start : state_.nextStarts.entries()) {
      starts.key(start.conversation);
      const Index node = start.target.size == 1 ? kNone : findMark(story_, start.target);
      node == kNone ? write(json, start.target) : writeNode(json, node);
    }
  }

  // The awaited effect goes by its name and by how many of that name came before, so others may be added around it.
  void writeAwaited(JsonOutput& json, const Bookmark& bookmark) const {
    const Cursor& cursor = bookmark.cursor;
    const auto done = effectsAt(story_, cursor.node, cursor.phase).of(story_.effects).first(cursor.effectsDone);
    const std::string_view name = done.empty() ? "" : nameOf(done.back(), story_);
    const auto count = std::ranges::count_if(
        done, [&](const Effect& effect) { return effect.isForGame() && nameOf(effect, story_) == name; });
    JsonObject awaited(json);
    awaited.add("on", wordFor(kPhaseNames, cursor.phase == Phase::Enter ? Phase::Enter : Phase::Dismiss));
    awaited.add("action", name).add("occurrence", count);
    if (bookmark.unsentAction) JsonObject(awaited.key("unsent")).add("random", *bookmark.unsentAction);
  }

  void writePosition(JsonOutput& json, const Bookmark& bookmark) {
    const Cursor& cursor = bookmark.cursor;
    JsonObject position(json);
    position.add("conversation", bookmark.conversation);
    writeNode(position.key("at"), cursor.node);
    {
      const JsonArray callers(position.key("callers"));
      for (const Index caller : cursor.callers) writeNode(json, caller);
    }
    if (cursor.phase != Phase::Show) return writeAwaited(position.key("awaiting"), bookmark);
    position.add("random", cursor.randomAtLine);
    if (cursor.actionsFired > 0) position.add("actionsFired", cursor.actionsFired);
  }

  const Story& story_;
  const State& state_;
  Outlines& outlines_;
};

}  // namespace

std::string writeSave(const Story& story, const State& state, const Bookmark* bookmark, Outlines& outlines) {
  return toJson([&](JsonOutput& json) { SaveWriter(story, state, outlines).writeAll(json, bookmark); });
}

}  // namespace palaver
