#include <algorithm>
#include <utility>

#include "base/json_fields.h"
#include "base/limits.h"
#include "runtime/saving/excerpt.h"
#include "runtime/saving/position_finder.h"
#include "runtime/saving/saved_marks.h"
#include "runtime/saving/saved_stage.h"
#include "runtime/saving/saved_starts.h"
#include "runtime/saving/saved_variables.h"

namespace palaver {
namespace {

class SaveReader {
 public:
  SaveReader(const Story& story, StoryIndex& index, OpenedSave& save, Diagnostics& diagnostics)
      : story_(story), save_(save), state_(save.state), diagnostics_(diagnostics), finder_(story, index) {}

  void read(const JsonField& root) {
    state_.random = readRandom(root.require("random"));
    readConversations(root.require("files"));
    const bool hasEveryChapter = readMarks(root.require("marks"), finder_, save_, diagnostics_);
    // Version 1 does not say which variables were the story's.
    const bool isWholeStory =
        root.value.has("story") && !story_.isEmpty() &&
        (hasEveryChapter || sameText(root.require("story").string(), finder_.index.filesHash(story_)));
    readVariables(root, story_, isWholeStory, save_);
    if (root.value.has("given")) readGiven(root.require("given").string());
    if (root.value.has("nextStarts")) {
      for (const JsonField& start : root.require("nextStarts").members())
        restoreStart(start.name(), readPath(start, 1), finder_, save_);
    }
    if (root.value.has("cooldowns")) readCooldowns(root.require("cooldowns"));
    if (root.value.has("left")) {
      TextStore& store = state_.unmatched.store;
      for (const JsonField& left : root.require("left").members())
        state_.leftTalks.push_back({store.keep(finder_.currentKey(left.name())), store.keep(left.string())});
    }
    if (root.value.has("unsent")) readActions(root.require("unsent"), save_.others.unsent);
    save_.wasTalking = root.value.has("position");
    if (save_.wasTalking && !readPosition(root.require("position"), save_.bookmark.emplace())) save_.bookmark.reset();
    if (root.value.has("talks")) {
      for (const JsonField& talk : root.require("talks").items()) readTalk(talk);
    }
    if (!root.value.has("stage")) return;
    readStage(root.require("stage"), state_.stage, state_.unmatched.store);
    Stage::Journal unneeded;
    if (!save_.bookmark) state_.stage.endScene(unneeded);
  }

  bool readLeftTalk(const JsonField& root, Bookmark& bookmark) {
    if (!readPosition(root.require("position"), bookmark) || diagnostics_.hasErrors()) return false;
    Stage left;
    readStage(root.require("stage"), left, state_.unmatched.store);
    // The music has gone on meanwhile.
    Stage::Scene& scene = state_.stage.scene;
    left.scene.music = scene.music;
    left.scene.mix = scene.mix;
    left.scene.musicPaused = scene.musicPaused;
    scene = left.scene;
    return true;
  }

 private:
  static uint32_t readWord(const JsonField& field) {
    const double number = field.number();
    if (number >= 0 && number <= UINT32_MAX) return static_cast<uint32_t>(number);
    field.reject("a count");
    return 0;
  }

  static Random readRandom(const JsonField& field) {
    Random random;
    for (const JsonField& half : field.items()) random.state = (random.state << 32U) | readWord(half);
    if (field.value.size() != 2) field.reject("two numbers");
    return random;
  }

  void readConversations(const JsonField& described) {
    TextStore& store = state_.unmatched.store;
    for (const JsonField& member : described.members()) {
      if (!story_.isEmpty()) finder_.addConversation(member.name(), member.string());
    }
    for (const JsonField& member : described.members()) {
      if (finder_.conversation(member.name()) != kNone) continue;
      if (finder_.fateOf(member.name()).isFileLoaded) {
        save_.note("conversation-gone", "{q} is gone, or has changed too much to be known under another key.",
                   {member.name()});
      } else {
        state_.unmatched.conversations.push_back({store.keep(member.name()), store.keep(member.string())});
      }
    }
  }

  void readGiven(const std::string_view& excerpt) {
    if (!isExcerpt(excerpt)) return;
    finder_.match({.description = excerpt});
    Bookmark given;
    takeUpPosition(finder_.outline(), finder_.items, given);
    for (const Index effect : given.log.skips) addOnce(effect, state_.given);
  }

  static Path readPath(const JsonField& field, uint8_t fewestIds) {
    Path path;
    bool fits = true;
    for (const JsonField& id : field.items()) {
      if (id.value.is(JsonType::Object)) {
        path.description = id.require("line").string();
      } else if (path.size < path.ids.size()) {
        path.ids[path.size++] = id.string();
      } else {
        fits = false;
      }
    }
    if (path.size < fewestIds || !fits) field.reject("a path of ids");
    path.size = std::max(path.size, fewestIds);
    return path;
  }

  void readCooldowns(const JsonField& cooldowns) {
    for (const JsonField& item : cooldowns.items()) {
      state_.cooldowns.start(item.require("npc").string(), item.require("routine").string(),
                             item.require("remaining").number());
    }
  }

  // Version 1 named the awaited action, and which of that name it was. If that is gone, the last one is taken for it.
  void findAwaited(const JsonField& awaiting, Bookmark& bookmark) {
    Cursor& cursor = bookmark.cursor;
    const Range effects = effectsAt(story_, cursor.node, cursor.phase);
    uint32_t occurrences = readWord(awaiting.require("occurrence"));
    Index awaited = kNone;
    for (Index effect = effects.first; effect < effects.end() && occurrences > 0; ++effect) {
      if (!story_.effects[effect].isForGame()) continue;
      awaited = effect;
      occurrences -= sameText(nameOf(story_.effects[effect], story_), bookmark.action) ? 1 : 0;
    }
    if (awaited == kNone) return;
    cursor.effectsDone = awaited - effects.first;
    bookmark.isRepeat = !awaiting.value.has("unsent");
    if (!bookmark.isRepeat) {
      state_.random = readRandom(awaiting.require("unsent").require("random"));
    } else if (story_.effects[awaited].variable == kNone) {
      ++cursor.effectsDone;
      return;
    } else {
      bookmark.askAgain = awaited;
    }
    cursor.randomAtLine = state_.random;
    bookmark.action.clear();
  }

  void readCallers(const JsonField& callers, Cursor& cursor) {
    if (callers.value.size() > limits::kNestedCalls) return callers.reject("at most 1,000 calls");
    for (const JsonField& item : callers.items()) {
      const Path path = readPath(item, 2);
      finder_.match(path);
      bool isExact = false;
      const Index caller = findCaller(finder_.outline(), finder_.items, state_, isExact);
      if (caller != kNone) cursor.callers.push_back(caller);
      if (caller == kNone) countVisit(finder_.conversation(path.ids[0]));
      if (isExact) continue;
      save_.note(
          "caller-gone", "The call from {} is gone, so {}.",
          {describePath(path), caller == kNone ? "it is not returned to" : "play returns to what came after it"});
    }
  }

  void readShortcut(const JsonField& paths, std::vector<Index>& shortcut) {
    for (const JsonField& path : paths.items()) {
      finder_.match(readPath(path, 2));
      shortcut.push_back(findSubject(finder_.outline(), finder_.items));
    }
    if (shortcut.size() < 2 || shortcut.size() > limits::kNestedCalls || contains(shortcut, kNone)) shortcut.clear();
  }

  // Returns whether there is anywhere to go on from.
  bool readPosition(const JsonField& position, Bookmark& bookmark) {
    Cursor& cursor = bookmark.cursor;
    bookmark.conversation = finder_.currentKey(position.require("conversation").string());
    readCallers(position.require("callers"), cursor);
    if (position.value.has("shortcut")) readShortcut(position.require("shortcut"), cursor.shortcut);
    cursor.phase = Phase::Show;
    cursor.randomAtLine = state_.random;
    const std::optional<JsonValue> awaiting = position.value.find("awaiting");
    if (!awaiting || position.value.has("random")) cursor.randomAtLine = readRandom(position.require("random"));
    if (awaiting) {
      cursor.phase = position.require("awaiting").require("on").oneOf(kPhaseNames);
      for (JsonField& field : position.require("awaiting").members()) {
        if (field.is("done")) cursor.effectsDone = readWord(field);
        if (field.is("action")) bookmark.action = field.string();
        if (field.is("repeat")) bookmark.isRepeat = field.boolean();
      }
    }

    Path path = readPath(position.require("at"), 2);
    if (position.value.has("line")) path.description = position.require("line").string();
    const bool isUnchanged = finder_.match(path);
    FoundPosition found{.isExact = true};
    if (isUnchanged) {
      takeUpPosition(finder_.outline(), finder_.items, bookmark);
    } else {
      found = findPosition(finder_.outline(), finder_.items, state_, bookmark, true);
    }
    if (cursor.node != kNone && found.isExact && (isUnchanged || !isExcerpt(path.description))) {
      if (position.value.has("actionsFired")) cursor.actionsFired = readWord(position.require("actionsFired"));
      if (awaiting && !isUnchanged && awaiting->has("occurrence")) findAwaited(position.require("awaiting"), bookmark);
    }
    if (cursor.node != kNone && !isSound(bookmark)) cursor.node = kNone;
    return settle(path, found, bookmark);
  }

  // A damaged save may hold a cursor that no play could have come to.
  [[nodiscard]] bool isSound(const Bookmark& bookmark) const {
    const Cursor& cursor = bookmark.cursor;
    if (cursor.phase == Phase::Show && story_.nodes[cursor.node].parent != kNone) return false;
    return cursor.effectsDone <= effectsAt(story_, cursor.node, cursor.phase).count;
  }

  bool settle(const Path& path, const FoundPosition& found, Bookmark& bookmark) {
    const Cursor& cursor = bookmark.cursor;
    if (cursor.node == kNone || found.isReturning) countVisit(finder_.conversation(path.ids[0]));
    if (cursor.node == kNone) {
      save_.note("line-gone", "{} is gone, with all that came after it, so the conversation is closed.",
                 {describePath(path)});
      return false;
    }
    if (!found.isExact)
      save_.note("line-gone", "{} is gone, or has moved or changed too much, so play goes on from the nearest place.",
                 {describePath(path)});
    noteEffects(found, save_);
    if (!bookmark.action.empty())
      save_.note("action-skipped", "The action {q} was under way, and is not fired again.", {bookmark.action});
    bookmark.action.clear();
    return true;
  }

  // A conversation that cannot go on has still been visited.
  void countVisit(Index conversation) {
    if (conversation != kNone && story_.conversations[conversation].countsVisits)
      ++state_.touch(markOfConversation(story_, conversation)).count;
  }

  void readTalk(const JsonField& talk) {
    Bookmark bookmark;
    bookmark.npc = talk.require("npc").string();
    const Index opening = finder_.conversation(talk.require("conversation").string());
    if (opening != kNone && story_.conversations[opening].isRoutine() && readPosition(talk, bookmark))
      save_.others.bookmarks.emplace_back() = bookmark;
  }

  static std::string describePath(const Path& path) { return fill("{q} in {q}", {path.ids[1], path.ids[0]}); }

  const Story& story_;
  OpenedSave& save_;
  State& state_;
  Diagnostics& diagnostics_;
  Finder finder_;
};

Status checkHeader(JsonValue root) {
  const std::optional<JsonValue> format = root.find("format");
  const std::optional<JsonValue> version = root.find("version");
  if (!format || !isWord(format->string(), "palaver-save") || !version || version->number() < 1) {
    return {"corrupt-save", "This is not a Palaver save."};
  }
  if (version->number() <= kSaveVersion) return {};
  return {"newer-save",
          "This save is of version {}, from a newer Palaver. This one reads up to version {}.",
          {version->digits(), formatNumber(kSaveVersion)}};
}

}  // namespace

void OpenedSave::note(const char* code, const char* form, const Parts& parts) {
  notes.emplace_back(code).message = fill(form, parts);
}

void readActions(const JsonField& list, std::vector<ActionEvent>& actions) {
  for (const JsonField& item : list.items()) {
    ActionEvent& action = actions.emplace_back();
    action.name = item.require("name").string();
    action.text = item.require("text").string();
    for (const JsonField& argument : item.require("args").items()) action.arguments.push_back(argument.value.asValue());
    if (item.value.has("ticket")) action.ticket = static_cast<uint32_t>(item.require("ticket").integer(0, INT32_MAX));
  }
}

bool takeLeftTalk(const Story& story, StoryIndex& index, const std::string_view& key, State& state,
                  Bookmark& bookmark) {
  const auto left = std::ranges::find(state.leftTalks, key, &Unmatched::Conversation::key);
  if (left == state.leftTalks.end()) return false;
  const std::string_view text = std::exchange(*left, state.leftTalks.back()).description;
  state.leftTalks.pop_back();
  Diagnostics diagnostics;
  JsonDocument document;
  if (!document.parse(text, 0, diagnostics, SIZE_MAX)) return false;
  OpenedSave opened{std::move(state)};
  const bool isFound =
      SaveReader(story, index, opened, diagnostics).readLeftTalk({document.root(), diagnostics}, bookmark);
  state = std::move(opened.state);
  return isFound;
}

Status readSave(std::string_view text, const Story& story, StoryIndex& index, OpenedSave& opened) {
  if (findInvalidUtf8(text) != std::string_view::npos) return {"corrupt-save", "The save is not UTF-8 text."};
  text = withoutByteOrderMarks(text);
  Diagnostics diagnostics;
  JsonDocument document;
  // Whatever was saved must open, so a save has only its limit in bytes.
  if (document.parse(text, 0, diagnostics, SIZE_MAX)) {
    if (Status status = checkHeader(document.root()); !status.ok()) return status;
    SaveReader(story, index, opened, diagnostics).read({document.root(), diagnostics});
  }
  if (!diagnostics.hasErrors()) return {};
  SourceFile file{"save"};
  file.allocate(text.size(), text);
  SourceMap sources;
  sources.add(file);
  return {"corrupt-save", "The save is damaged or cut off. {}", {diagnostics.locate(sources).front().describe()}};
}

}  // namespace palaver
