#include <algorithm>

#include "base/json_writer.h"
#include "runtime/save/likeness.h"
#include "runtime/save/save.h"
#include "runtime/save/saved_marks.h"
#include "runtime/save/saved_stage.h"

namespace palaver {
namespace {

class SaveWriter {
 public:
  SaveWriter(const Story& story, const State& state, Outlines& outlines)
      : story_(story), state_(state), outlines_(outlines) {}

  std::string write(const Bookmark* bookmark) {
    constexpr size_t kTypicalBytesPerEntry = 24;
    json_.reserve(kTypicalBytesPerEntry * (state_.touched().size() + story_.variables.items.size() + 16));
    json_.beginObject().key("format").string("palaver-save").key("version").number(kSaveVersion);
    writeRandom(state_.random);
    writeVariables();
    writeLikenesses();
    writeMarks(story_, state_, outlines_, json_.key("marks"));
    writeNextStarts();
    writeCooldowns();
    if (*state_.stage != Stage{}) writeStage(*state_.stage, json_.key("stage"));
    if (bookmark != nullptr) writePosition(*bookmark);
    return std::string(json_.endObject().text());
  }

 private:
  // In halves, as JSON's numbers do not hold 64 bits.
  void writeRandom(Random random) {
    json_.key("random").beginArray();
    json_.number(static_cast<uint32_t>(random.state >> 32U)).number(static_cast<uint32_t>(random.state)).endArray();
  }

  void writeVariables() {
    json_.key("variables").beginObject();
    for (Index index = 0; index < story_.variables.items.size(); ++index) {
      if (state_.assigned(index)) state_.value(index).write(json_.key(story_.variables[index].name));
    }
    for (const Dormant::Variable& variable : state_.dormant.variables.items) {
      const Index live = story_.variables.find(variable.name);
      if (live == kNone || !state_.assigned(live)) variable.value.write(json_.key(variable.name));
    }
    json_.endObject();
  }

  void writeLikenesses() {
    json_.key("files").beginObject();
    NameIndex written;
    Index last = kNone;
    for (const Index mark : state_.touched()) {
      if (mark >= story_.nodes.size() || story_.nodes[mark].conversation == last) continue;
      last = story_.nodes[mark].conversation;
      const Conversation& conversation = story_.conversations[last];
      if (!conversation.keyIsFileName || written.add(conversation.key, 0) != kNone) continue;
      json_.key(conversation.key).string(likenessOf(story_, conversation));
    }
    for (const Dormant::Likeness& likeness : state_.dormant.likenesses) json_.key(likeness.key).string(likeness.hashes);
    json_.endObject();
  }

  void writePath(const Path& path) {
    json_.beginArray();
    for (uint8_t i = 0; i < path.size; ++i) json_.string(path.ids[i]);
    if (!path.description.empty()) json_.beginObject().key("line").string(path.description).endObject();
    json_.endArray();
  }

  // The path's description lasts until the next call.
  Path describedPath(Index node) {
    Path path = pathOf(story_, node);
    if (!story_.nodes[node].idIsDerived) return path;
    description_ = outlines_.of(story_, story_.nodes[node].conversation).describe(node);
    path.description = description_;
    return path;
  }

  void writeNextStarts() {
    if (state_.nextStarts.items.empty()) return;
    json_.key("nextStarts").beginObject();
    for (const State::NextStart& start : state_.nextStarts.items) {
      json_.key(start.conversation);
      const Index node = start.target.size == 1 ? kNone : findMark(story_, start.target);
      writePath(node == kNone ? start.target : describedPath(node));
    }
    json_.endObject();
  }

  void writeCooldowns() {
    const Cooldowns& cooldowns = state_.cooldowns;
    if (cooldowns.entries().empty()) return;
    json_.key("cooldowns").beginArray();
    for (const Cooldowns::Entry& entry : cooldowns.entries()) {
      if (entry.readyAt <= cooldowns.now) continue;
      json_.beginObject().key("npc").string(entry.npc()).key("routine").string(entry.routine());
      json_.key("remaining").number(entry.readyAt - cooldowns.now).endObject();
    }
    json_.endArray();
  }

  // The awaited effect goes by its name and by how many of that name came before, so others may be added around it.
  void writeAwaited(const Bookmark& bookmark) {
    const Cursor& cursor = bookmark.cursor;
    const auto done = effectsAt(story_, cursor.node, cursor.phase).of(story_.effects).first(cursor.effectsDone);
    const std::string_view name = done.empty() ? "" : nameOf(done.back(), story_);
    const auto count = std::ranges::count_if(
        done, [&](const Effect& effect) { return effect.isForGame() && nameOf(effect, story_) == name; });
    json_.key("awaiting").beginObject().key("on").string(cursor.phase == Phase::Enter ? "enter" : "dismiss");
    json_.key("action").string(name).key("occurrence").number(static_cast<double>(count));
    if (bookmark.unsentAction) {
      json_.key("unsent").beginObject();
      writeRandom(*bookmark.unsentAction);
      json_.endObject();
    }
    json_.endObject();
  }

  void writePosition(const Bookmark& bookmark) {
    const Cursor& cursor = bookmark.cursor;
    json_.key("position").beginObject().key("conversation").string(bookmark.conversation).key("at");
    writePath(describedPath(cursor.node));
    json_.key("callers").beginArray();
    for (const Index caller : cursor.callers) writePath(describedPath(caller));
    json_.endArray();
    if (cursor.phase == Phase::Show) {
      writeRandom(cursor.randomAtLine);
      if (cursor.actionsFired > 0) json_.key("actionsFired").number(cursor.actionsFired);
    } else {
      writeAwaited(bookmark);
    }
    json_.endObject();
  }

  const Story& story_;
  const State& state_;
  Outlines& outlines_;
  std::string description_;
  JsonWriter json_;
};

}  // namespace

std::string writeSave(const Story& story, const State& state, const Bookmark* bookmark, Outlines& outlines) {
  return SaveWriter(story, state, outlines).write(bookmark);
}

}  // namespace palaver
