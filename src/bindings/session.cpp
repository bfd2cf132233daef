#include <emscripten/bind.h>
#include <emscripten/emmalloc.h>

#include <algorithm>

#include "base/limits.h"
#include "bindings/wire.h"
#include "formats/loader.h"
#include "runtime/engine.h"

namespace palaver {
namespace {

using emscripten::val;

// JavaScript's sizes may not fit in 32 bits. Any past the limit is refused alike.
size_t clampSize(double size) { return static_cast<size_t>(std::min<double>(size, limits::kFileBytes + 1)); }

// One engine as web/engine/core.ts sees it.
class Session {
 public:
  Session(double /*seed*/, val onBatch) : onBatch_(std::move(onBatch)) {}

  uintptr_t addFile(std::string name, double size) {
    return reinterpret_cast<uintptr_t>(loader_.addFile(std::move(name), clampSize(size)));
  }
  uintptr_t resizeFile(double size) { return reinterpret_cast<uintptr_t>(loader_.resizeFile(clampSize(size))); }

  std::string load() {
    const LoadResult result = loader_.load();
    if (result.story) engine_.setStory(result.story);
    report(result.status());
    JsonWriter json;
    writeDiagnostics(json, result.diagnostics);
    return std::string(json.text());
  }

  std::string conversations() {
    JsonWriter json;
    json.beginArray();
    for (const Conversation& conversation : engine_.story().conversations.items) json.string(conversation.key);
    return std::string(json.endArray().text());
  }

  void start(const std::string& key) { report(engine_.start(key)); }
  void advance() { report(engine_.advance()); }
  void choose(double index) { report(engine_.choose(index)); }
  void stop() {
    engine_.stop();
    report({});
  }

  int addNpc(std::string id, std::string conversation, double x, double y, const val& range) {
    NpcOptions options{std::move(id), std::move(conversation), {x, y}};
    if (!range.isUndefined()) options.range = range.as<double>();
    Index slot = kNone;
    report(engine_.world().add(std::move(options), engine_.story(), slot));
    return static_cast<int>(slot);
  }
  void removeNpc(int npc) { report(engine_.world().remove(npc)); }
  void moveNpc(int npc, double x, double y) { report(engine_.world().move(npc, {x, y})); }
  void movePlayer(double x, double y) { report(engine_.world().movePlayer({x, y})); }
  bool canTalk(int npc) { return engine_.canTalk(npc); }
  int nearestNpc() { return static_cast<int>(engine_.nearestNpc()); }
  int talkTo(int npc) {
    TalkResult result{};
    report(engine_.talkTo(npc, result));
    return static_cast<int>(result);
  }

 private:
  // Hands the call's outcome to JavaScript. The callback only queues it, so it neither throws nor calls back.
  void report(const Status& status) {
    if (!status.ok()) wire_.add(status.refusal());
    for (const Event& event : engine_.events()) wire_.add(event);
    if (wire_.empty()) return;
    engine_.clearEvents();
    onBatch_(wire_.seal(engine_.waiting()));
    wire_.clear();
  }

  val onBatch_;
  Loader loader_;
  Engine engine_;
  Wire wire_;
};

size_t heapBytesInUse() { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); }

}  // namespace

EMSCRIPTEN_BINDINGS(palaver) {
  emscripten::function("heapBytesInUse", &heapBytesInUse);
  emscripten::class_<Session>("Session")
      .constructor<double, val>()
      .function("addFile", &Session::addFile)
      .function("resizeFile", &Session::resizeFile)
      .function("load", &Session::load)
      .function("conversations", &Session::conversations)
      .function("start", &Session::start)
      .function("advance", &Session::advance)
      .function("choose", &Session::choose)
      .function("stop", &Session::stop)
      .function("addNpc", &Session::addNpc)
      .function("removeNpc", &Session::removeNpc)
      .function("moveNpc", &Session::moveNpc)
      .function("movePlayer", &Session::movePlayer)
      .function("canTalk", &Session::canTalk)
      .function("nearestNpc", &Session::nearestNpc)
      .function("talkTo", &Session::talkTo);
}

}  // namespace palaver
