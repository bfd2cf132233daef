#include <algorithm>

#include "base/json_fields.h"
#include "base/limits.h"
#include "runtime/saving/fingerprint.h"
#include "runtime/saving/save.h"
#include "runtime/saving/saved_marks.h"
#include "runtime/saving/saved_stage.h"

namespace palaver {
namespace {

class SaveReader {
 public:
  SaveReader(const Story& story, Outlines& outlines, OpenedSave& save, Diagnostics& diagnostics)
      : story_(story), save_(save), state_(save.state), diagnostics_(diagnostics), finder_(story, outlines) {}

  void read(const JsonField& root) {
    state_.random = readRandom(root.require("random"));
    for (JsonField& member : root.require("variables").members()) readVariable(member);
    readFingerprints(root.require("files"));
    readMarks(root.require("marks"), finder_, state_, diagnostics_);
    if (root.value.has("nextStarts")) readNextStarts(root.require("nextStarts"));
    if (root.value.has("cooldowns")) readCooldowns(root.require("cooldowns"));
    if (root.value.has("position")) readPosition(root.require("position"));
    if (!root.value.has("stage")) return;
    readStage(root.require("stage"), state_.stage, state_.unmatched.store);
    Stage::Journal unneeded;
    if (!save_.resumes) state_.stage.endScene(unneeded);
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

  void readVariable(const JsonField& field) {
    const Value value = field.value.asValue();
    if (value.type == Type::None) return field.reject("a number, a string or a boolean");
    const Index variable = story_.variables.find(field.name());
    if (variable != kNone) {
      const Type type = story_.variables[variable].initial.type;
      if (type == Type::None || type == value.type) return state_.assign(variable, value);
      note("type-changed", "${} was {} and is now {}, so it has its default.",
           {field.name(), describe(value.type), describe(type)});
    }
    state_.unmatched.setVariable(field.name(), value);
  }

  // A name that is still there may be another file's by now, as when scenes are renumbered.
  void readFingerprints(const JsonField& files) {
    struct Displaced {
      Unmatched::Fingerprint saved;
      Index lookalike;
    };
    std::vector<Displaced> displaced;
    std::optional<FingerprintIndex> index;
    NameMap claimed;
    for (JsonField& file : files.members()) {
      const std::string_view hashes = file.string();
      const Index namesake = story_.conversations.find(file.name());
      Index lookalike = kNone;
      if (namesake == kNone || !sharesALine(story_, story_.conversations[namesake], hashes)) {
        if (!index) index.emplace(story_);
        lookalike = index->find(hashes);
      }
      if (namesake != kNone && lookalike == kNone) {
        addName(claimed, file.name());
      } else {
        displaced.push_back({{file.name(), hashes}, lookalike});
      }
    }
    TextStore& store = state_.unmatched.store;
    for (const auto& [saved, lookalike] : displaced) {
      if (lookalike != kNone && addName(claimed, story_.keyOf(lookalike)) == kNone) {
        addName(finder_.renames, saved.key, lookalike);
      } else if (story_.conversations.find(saved.key) == kNone) {
        state_.unmatched.fingerprints.push_back({store.keep(saved.key), store.keep(saved.hashes)});
      }
    }
  }

  Path readPath(const JsonField& field, uint8_t fewestIds) {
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
    path.ids[0] = finder_.currentKey(path.ids[0]);
    return path;
  }

  void readNextStarts(const JsonField& starts) {
    TextStore& store = state_.unmatched.store;
    for (const JsonField& member : starts.members()) {
      Path target = readPath(member, 1);
      if (const Index found = finder_.find(target); found != kNone) {
        target = pathOf(story_, found);
      } else if (story_.conversations.find(target.ids[0]) != kNone && !target.description.empty()) {
        // Its id may be another line's by now, so the conversation starts over.
        target = {{target.ids[0], ""}, 2};
      }
      for (std::string_view& id : target.ids) id = store.keep(id);
      target.description = store.keep(target.description);
      state_.nextStarts.set(store.keep(finder_.currentKey(member.name())), target);
    }
  }

  void readCooldowns(const JsonField& cooldowns) {
    for (const JsonField& item : cooldowns.items()) {
      state_.cooldowns.start(item.require("npc").string(), item.require("routine").string(),
                             item.require("remaining").number());
    }
  }

  // If the action is gone, so is any way to tell which others have fired, and the rest are passed over.
  void readAwaited(const JsonField& awaiting, Cursor& cursor) {
    cursor.phase = awaiting.require("on").oneOf(kPhaseNames);
    const std::string_view name = awaiting.require("action").string();
    uint32_t occurrences = readWord(awaiting.require("occurrence"));
    const bool unsent = awaiting.value.has("unsent");
    if (unsent) state_.random = readRandom(awaiting.require("unsent").require("random"));
    if (cursor.node == kNone) return;
    for (const Effect& effect : effectsAt(story_, cursor.node, cursor.phase).of(story_.effects)) {
      const bool found = effect.isForGame() && nameOf(effect, story_) == name && --occurrences == 0;
      if (found && unsent) return;
      ++cursor.effectsDone;
      if (found) break;
    }
    if (!name.empty()) note("action-skipped", "The action {q} was under way, and is not fired again.", {name});
  }

  void readPosition(const JsonField& position) {
    save_.wasTalking = true;
    save_.bookmark.conversation = finder_.currentKey(position.require("conversation").string());
    Cursor& cursor = save_.bookmark.cursor;
    const Path path = readPath(position.require("at"), 2);
    cursor.node = finder_.find(path);

    const JsonField callers = position.require("callers");
    if (callers.value.size() > limits::kNestedCalls) callers.reject("at most 1,000 calls");
    for (const JsonField& item : callers.items()) {
      const Path callerPath = readPath(item, 2);
      const Index caller = finder_.find(callerPath);
      if (caller != kNone) {
        cursor.callers.push_back(caller);
      } else {
        note("caller-gone", "The call from {} is gone, so it is not returned to.", {describePath(callerPath)});
      }
    }

    if (position.value.has("awaiting")) {
      readAwaited(position.require("awaiting"), cursor);
    } else {
      cursor.phase = Phase::Show;
      cursor.randomAtLine = readRandom(position.require("random"));
      if (position.value.has("actionsFired")) cursor.actionsFired = readWord(position.require("actionsFired"));
      if (cursor.node != kNone && !isLine(story_.nodes[cursor.node])) cursor.node = kNone;
    }
    if (cursor.node == kNone)
      return note("line-gone", "{} is gone, or cannot be told from another line, so the conversation is closed.",
                  {describePath(path)});
    save_.resumes = true;
  }

  static bool isLine(const Node& node) { return node.parent == kNone && (node.hasText || !node.responses.empty()); }

  static std::string describePath(const Path& path) { return fill("{q} in {q}", {path.ids[1], path.ids[0]}); }

  void note(const char* code, const char* form, const Parts& parts = {}) {
    save_.notes.emplace_back(code).message = fill(form, parts);
  }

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
    return {"corrupt-save", "This is not a Palaver save."};
  }
  if (version->number() <= kSaveVersion) return {};
  return {"newer-save",
          "This save is of version {}, from a newer Palaver. This one reads up to version {}.",
          {version->digits(), formatNumber(kSaveVersion)}};
}

}  // namespace

Status readSave(std::string_view text, const Story& story, Outlines& outlines, OpenedSave& opened) {
  if (findInvalidUtf8(text) != std::string_view::npos) return {"corrupt-save", "The save is not UTF-8 text."};
  text = withoutByteOrderMarks(text);
  Diagnostics diagnostics;
  JsonDocument document;
  // Whatever was saved must open, so a save has only its limit in bytes.
  if (document.parse(text, 0, diagnostics, SIZE_MAX)) {
    if (Status status = checkHeader(document.root()); !status.ok()) return status;
    SaveReader(story, outlines, opened, diagnostics).read({document.root(), diagnostics});
  }
  if (!diagnostics.hasErrors()) return {};
  SourceFile file{"save"};
  file.allocate(text.size(), text);
  SourceMap sources;
  sources.add(file);
  return {"corrupt-save", "The save is damaged or cut off. {}", {diagnostics.locate(sources).front().describe()}};
}

}  // namespace palaver
