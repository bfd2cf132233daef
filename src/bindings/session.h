#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <bit>

#include "base/limits.h"
#include "bindings/payloads.h"
#include "bindings/values.h"
#include "bindings/wire.h"
#include "formats/loader.h"
#include "runtime/engine.h"
#include "runtime/typing.h"

namespace palaver {

using emscripten::val;

// JavaScript's sizes may not fit in 32 bits. Any past the limit is refused alike.
inline size_t clampSize(double size) { return static_cast<size_t>(std::min<double>(size, limits::kFileBytes + 1)); }

inline std::optional<double> toOptionalNumber(const val& number) {
  return number.isUndefined() ? std::nullopt : std::optional(number.as<double>());
}

template <typename Payload>
std::string toJson(const Payload& payload) {
  JsonWriter json;
  if constexpr (requires { payload.begin(); }) {
    writeList(json, payload);
  } else {
    write(json, payload);
  }
  return std::string(json.text());
}

// One engine as web/engine/core.ts sees it.
class Session {
 public:
  Session(double seed, val onBatch) : onBatch_(std::move(onBatch)), engine_(std::bit_cast<uint64_t>(seed)) {}

  uintptr_t addFile(std::string name, double size) {
    return reinterpret_cast<uintptr_t>(loader_.addFile(std::move(name), clampSize(size)));
  }
  uintptr_t resizeFile(double size) { return reinterpret_cast<uintptr_t>(loader_.resizeFile(clampSize(size))); }

  std::string load() {
    const LoadResult result = loader_.load(engine_.signatures());
    const Status status = result.story ? engine_.setStory(result.story) : result.status();
    if (status.ok()) wire_.addLanguages(engine_.story());
    report(status);
    return toJson(result.diagnostics);
  }

  std::string conversations() {
    JsonWriter json;
    json.beginArray();
    for (const Conversation& conversation : engine_.story().conversations.items) {
      if (!conversation.hidden) json.string(conversation.key);
    }
    return std::string(json.endArray().text());
  }

  void start(const std::string& key, const std::string& element) { report(engine_.start(key, element)); }
  std::string whereabouts() { return std::string(engine_.talk().whereabouts()); }
  void advance() { report(engine_.advance()); }
  void choose(double index) { report(engine_.choose(index)); }
  void shutDown() { report(engine_.shutDown()); }
  void stop() { report(engine_.stop()); }
  void finishAction(uint32_t ticket, const val& result) { report(engine_.finishAction(ticket, toValue(result))); }
  void failAction(uint32_t ticket, const std::string& reason) { report(engine_.failAction(ticket, reason)); }

  bool canGoBack() { return engine_.talk().canGoBack(); }
  bool back() {
    bool went = false;
    report(engine_.back(went));
    return went;
  }

  std::string history() { return toJson(engine_.talk().history()); }

  void reveal(uint32_t offset) { report(engine_.reveal(offset)); }
  uint32_t timeLimit() { return engine_.talk().timeLimit(); }
  void timeOut() { report(engine_.timeOut()); }
  uint32_t readingTime() { return palaver::readingTime(engine_.talk().line().text); }

  // Room for the grapheme ends of the line and one more number. planTyping() then replaces each by its step.
  uintptr_t reserveSteps(uint32_t graphemes) {
    steps_.assign(graphemes + 1, 0);
    return reinterpret_cast<uintptr_t>(steps_.data());
  }
  void planTyping(double speed) {
    const LineEvent& line = engine_.talk().line();
    const auto steps = palaver::planTyping(line.text, line.cues, std::span(steps_).first(steps_.size() - 1), speed);
    std::ranges::transform(steps, steps_.begin(),
                           [](TypingStep step) { return (step.time * 2) + (step.blip ? 1 : 0); });
  }

  std::string stage() { return toJson(StageEvent{.view = engine_.stage(), .instant = true}); }
  std::string characters() { return toJson(engine_.story().characters.items); }
  std::string assetsAhead(const std::string& key) { return toJson(engine_.assetsAhead(key)); }
  void playMusic(const std::string& track, const std::string& mix) { report(engine_.playMusic(track, mix)); }
  void pauseMusic(bool paused) { report(engine_.pauseMusic(paused)); }
  std::string language() { return std::string(engine_.language()); }
  void setLanguage(const std::string& tag) { report(engine_.setLanguage(tag)); }
  void setPluralRules(val rules) { engine_.setPluralRules(toHostFunction(std::move(rules))); }

  val get(const std::string& name) {
    Value value;
    report(engine_.get(name, value));
    return toJavaScript(value);
  }
  void set(const std::string& name, const val& value) { report(engine_.set(name, toValue(value))); }
  void watchChanges() { engine_.watchChanges(true); }
  // `types` has a digit for each Type: the result's, then the parameters'. It is empty for an untyped function.
  void defineFunction(const std::string& name, const std::string& types, val function) {
    FunctionSignature signature{name, !types.empty()};
    for (size_t index = 0; index < types.size(); ++index) {
      (index == 0 ? signature.result : signature.parameters.emplace_back()) = static_cast<Type>(types[index] - '0');
    }
    report(engine_.defineFunction(std::move(signature), toHostFunction(std::move(function))));
  }
  void setSaliency(const std::string& name) { report(engine_.setSaliency(name)); }

  // Embind converts a string a character at a time, so a save goes out in a batch and comes in as a file does.
  void save(uint32_t unsentTicket) {
    std::string text;
    const Status status = engine_.save(text, unsentTicket);
    if (status.ok()) wire_.addText(text);
    report(status);
  }

  std::string restore() {
    Restored restored;
    const std::optional<SourceFile> save = loader_.takeFile();
    report(save ? engine_.restore(save->text(), restored)
                : Status("too-large", {"The save is past the limit of 64 MiB."}));
    return toJson(restored);
  }

  int addNpc(std::string id, std::string conversation, std::string profile, double x, double y, const val& range) {
    Index slot = kNone;
    report(engine_.addNpc({std::move(id), std::move(conversation), {x, y}, toOptionalNumber(range), std::move(profile)},
                          slot));
    return static_cast<int>(slot);
  }
  void removeNpc(int npc) { report(engine_.removeNpc(npc)); }
  void moveNpc(int npc, double x, double y) { report(engine_.moveNpc(npc, {x, y})); }
  void movePlayer(double x, double y) { report(engine_.movePlayer({x, y})); }
  void tick(double milliseconds) { report(engine_.tick(milliseconds)); }
  void cue(const std::string& name) { report(engine_.cue(name, kNone)); }
  // A removed NPC's slot is -1, which must not be taken for everyone.
  void cueNpc(const std::string& name, int npc) { report(engine_.cue(name, npc < 0 ? kNone - 1 : npc)); }
  void setAmbient(const val& hearing, const val& maxBubbles) {
    report(engine_.setAmbient(toOptionalNumber(hearing), toOptionalNumber(maxBubbles)));
  }
  bool isChatting(int npc) {
    const World& world = engine_.world();
    return world.check(npc).ok() && world[npc].performance != nullptr && world[npc].performance->cast.size() > 1;
  }
  bool canTalk(int npc) { return engine_.canTalk(npc); }
  int nearestNpc() { return static_cast<int>(engine_.nearestNpc()); }
  int talkTo(int npc) {
    TalkResult result{};
    report(engine_.talkTo(npc, result));
    return static_cast<int>(result);
  }

 protected:
  // Hands the call's outcome to JavaScript. The callback only queues it, so it neither throws nor calls back.
  void report(const Status& status) {
    if (!status.ok()) wire_.add(status.refusal());
    // While a function of the game's runs, the events so far belong to the call that is waiting for it.
    if (!engine_.events().empty() && !engine_.busy()) {
      for (const Event& event : engine_.events()) wire_.add(event);
      engine_.clearEvents();
    }
    if (wire_.empty()) return;
    onBatch_(wire_.seal(engine_.talk().waiting()));
    wire_.clear();
  }

  val onBatch_;
  Loader loader_;
  Engine engine_;
  Wire wire_;
  std::vector<uint32_t> steps_;
};

}  // namespace palaver
