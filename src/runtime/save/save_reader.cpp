#include <algorithm>

#include "base/json_fields.h"
#include "base/limits.h"
#include "runtime/save/likeness.h"
#include "runtime/save/save.h"
#include "runtime/save/saved_marks.h"
#include "runtime/save/saved_stage.h"

namespace palaver {
namespace {

class SaveReader {
 public:
  SaveReader(const Story& story, OpenedSave& save, Diagnostics& diagnostics)
      : story_(story), save_(save), state_(save.state), diagnostics_(diagnostics), finder_(story) {}

  void read(JsonValue root) {
    state_.random = readRandom(require(root, "random"));
    for (const auto member : require(root, "variables").members()) readVariable({member, diagnostics_});
    readLikenesses(require(root, "files"));
    readMarks(require(root, "marks"), finder_, state_, diagnostics_);
    if (root.find("nextStarts")) readNextStarts(require(root, "nextStarts"));
    if (root.find("cooldowns")) readCooldowns(require(root, "cooldowns"));
    if (root.find("position")) readPosition(require(root, "position"));
    if (!root.find("stage")) return;
    Stage stage = readStage(require(root, "stage"), state_.dormant.store, diagnostics_);
    if (!save_.bookmark) stage.strike();
    state_.stage = std::make_shared<Stage>(std::move(stage));
  }

 private:
  // A missing key is reported, and the object stands in for its value so that reading can go on.
  JsonField require(JsonValue object, std::string_view key) {
    for (const auto member : object.members()) {
      if (member.key.string() == key) return {member, diagnostics_};
    }
    diagnostics_.error("missing-key", object.place(), {quote(key), " is missing."});
    return {{object, object}, diagnostics_};
  }

  static uint32_t readWord(const JsonField& field) {
    const double number = field.number();
    if (number >= 0 && number <= UINT32_MAX) return static_cast<uint32_t>(number);
    field.reject("a count");
    return 0;
  }

  static Random readRandom(const JsonField& field) {
    Random random;
    for (const JsonValue half : field.items()) random.state = (random.state << 32U) | readWord(field.withValue(half));
    if (field.value.size() != 2) field.reject("two numbers");
    return random;
  }

  void readVariable(const JsonField& field) {
    Value value = Value::ofJson(field.value);
    if (value.type == Type::None) return field.reject("a number, a string or a boolean");
    const Index variable = story_.variables.find(field.name());
    if (variable != kNone) {
      const Type type = story_.variables[variable].initial.type;
      if (type == Type::None || type == value.type) return state_.assign(variable, value);
      note("type-changed", {"$", field.name(), " was ", describe(value.type), " and is now ", describe(type),
                            ", so it has its default."});
    }
    state_.dormant.setVariable(field.name(), std::move(value));
  }

  // A name that is still there may be another file's by now, as when scenes are renumbered.
  void readLikenesses(const JsonField& files) {
    struct Displaced {
      Dormant::Likeness saved;
      Index lookalike;
    };
    std::vector<Displaced> displaced;
    std::optional<LikenessIndex> index;
    NameIndex claimed;
    for (const auto member : files.members()) {
      const JsonField file(member, diagnostics_);
      const std::string_view hashes = file.string();
      const Index namesake = story_.conversations.find(file.name());
      Index lookalike = kNone;
      if (namesake == kNone || !sharesALine(story_, story_.conversations[namesake], hashes)) {
        if (!index) index.emplace(story_);
        lookalike = index->find(hashes);
      }
      if (namesake != kNone && lookalike == kNone) {
        claimed.add(file.name(), 0);
      } else {
        displaced.push_back({{file.name(), hashes}, lookalike});
      }
    }
    TextStore& store = state_.dormant.store;
    for (const auto& [saved, lookalike] : displaced) {
      if (lookalike != kNone && claimed.add(story_.conversations[lookalike].key, 0) == kNone) {
        finder_.renames.add(saved.key, lookalike);
      } else if (story_.conversations.find(saved.key) == kNone) {
        state_.dormant.likenesses.push_back({store.keep(saved.key), store.keep(saved.hashes)});
      }
    }
  }

  Path readPath(const JsonField& field, uint8_t fewestIds) {
    Path path;
    bool fits = true;
    for (const JsonValue id : field.items()) {
      if (id.is(JsonType::Object)) {
        path.description = require(id, "line").string();
      } else if (path.size < path.ids.size()) {
        path.ids[path.size++] = field.withValue(id).string();
      } else {
        fits = false;
      }
    }
    if (path.size < fewestIds || !fits) field.reject("a path of ids");
    path.size = std::max(path.size, fewestIds);
    path.ids[0] = finder_.currentKey(path.ids[0]);
    return path;
  }

  void readNextStarts(const JsonField& starts) {
    TextStore& store = state_.dormant.store;
    for (const auto member : starts.members()) {
      Path target = readPath({member, diagnostics_}, 1);
      if (const Index found = finder_.find(target); found != kNone) {
        target = pathOf(story_, found);
      } else if (story_.conversations.find(target.ids[0]) != kNone && !target.description.empty()) {
        // Its id may be another line's by now, so the conversation starts over.
        target = {{target.ids[0], ""}, 2};
      }
      for (std::string_view& id : target.ids) id = store.keep(id);
      target.description = store.keep(target.description);
      const Index index = state_.nextStarts.intern(store.keep(finder_.currentKey(member.key.string())));
      state_.nextStarts[index].target = target;
    }
  }

  void readCooldowns(const JsonField& cooldowns) {
    for (const JsonValue item : cooldowns.items()) {
      state_.cooldowns.start(require(item, "npc").string(), require(item, "routine").string(),
                             require(item, "remaining").number());
    }
  }

  // If the action is gone, so is any way to tell which others have fired, and the rest are passed over.
  void readAwaited(const JsonField& awaiting, Cursor& cursor) {
    cursor.phase = require(awaiting.value, "on").oneOf("enter, dismiss") == 0 ? Phase::Enter : Phase::Dismiss;
    const std::string_view name = require(awaiting.value, "action").string();
    uint32_t occurrences = readWord(require(awaiting.value, "occurrence"));
    const bool unsent = awaiting.value.find("unsent").has_value();
    if (unsent) state_.random = readRandom(require(require(awaiting.value, "unsent").value, "random"));
    if (cursor.node == kNone) return;
    for (const Effect& effect : effectsAt(story_, cursor.node, cursor.phase).of(story_.effects)) {
      const bool found = effect.isForGame() && nameOf(effect, story_) == name && --occurrences == 0;
      if (found && unsent) return;
      ++cursor.effectsDone;
      if (found) break;
    }
    if (!name.empty()) note("action-skipped", {"The action ", quote(name), " was under way, and is not fired again."});
  }

  void readPosition(const JsonField& position) {
    save_.wasTalking = true;
    Bookmark bookmark{std::string(finder_.currentKey(require(position.value, "conversation").string()))};
    Cursor& cursor = bookmark.cursor;
    const Path path = readPath(require(position.value, "at"), 2);
    cursor.node = finder_.find(path);

    const JsonField callers = require(position.value, "callers");
    if (callers.value.size() > limits::kNestedCalls) callers.reject("at most 1,000 calls");
    for (const JsonValue item : callers.items()) {
      const Path callerPath = readPath(callers.withValue(item), 2);
      const Index caller = finder_.find(callerPath);
      if (caller != kNone) {
        cursor.callers.push_back(caller);
      } else {
        note("caller-gone", {"The call from ", describePath(callerPath), " is gone, so it is not returned to."});
      }
    }

    if (position.value.find("awaiting")) {
      readAwaited(require(position.value, "awaiting"), cursor);
    } else {
      cursor.phase = Phase::Show;
      cursor.randomAtLine = readRandom(require(position.value, "random"));
      if (position.value.find("actionsFired")) cursor.actionsFired = readWord(require(position.value, "actionsFired"));
      if (cursor.node != kNone && !isLine(story_.nodes[cursor.node])) cursor.node = kNone;
    }
    if (cursor.node == kNone)
      return note("line-gone", {describePath(path),
                                " is gone, or cannot be told from another line, so the conversation is closed."});
    save_.bookmark = std::move(bookmark);
  }

  static bool isLine(const Node& node) { return node.parent == kNone && (node.hasText() || !node.responses.empty()); }

  static std::string describePath(const Path& path) { return join({quote(path.ids[1]), " in ", quote(path.ids[0])}); }

  void note(std::string_view code, Message message) { save_.notes.push_back({code, join(message)}); }

  const Story& story_;
  OpenedSave& save_;
  State& state_;
  Diagnostics& diagnostics_;
  PathFinder finder_;
};

Status checkHeader(JsonValue root) {
  const std::optional<JsonValue> format = root.find("format");
  const std::optional<JsonValue> version = root.find("version");
  if (!format || format->string() != "palaver-save" || !version || version->number() < 1) {
    return {"corrupt-save", {"This is not a Palaver save."}};
  }
  if (version->number() <= kSaveVersion) return {};
  return {"newer-save",
          {"This save is of version ", version->digits(), ", from a newer Palaver. This one reads up to version ",
           formatNumber(kSaveVersion), "."}};
}

}  // namespace

Status readSave(std::string_view text, const Story& story, OpenedSave& opened) {
  if (text.size() > limits::kFileBytes) return {"too-large", {"The save is past the limit of 64 MiB."}};
  if (findInvalidUtf8(text) != std::string_view::npos) return {"corrupt-save", {"The save is not UTF-8 text."}};
  std::vector<SourceFile> files;
  files.emplace_back("save", text);
  Diagnostics diagnostics;
  TextStore store;
  JsonDocument document;
  if (document.parse(files.front(), store, diagnostics)) {
    if (Status status = checkHeader(document.root()); !status.ok()) return status;
    SaveReader(story, opened, diagnostics).read(document.root());
  }
  if (!diagnostics.hasErrors()) return {};
  return {"corrupt-save", {"The save is damaged or cut off. ", diagnostics.locate(files).front().describe()}};
}

}  // namespace palaver
