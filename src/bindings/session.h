#pragma once

#include <emscripten/val.h>

#include "bindings/payloads.h"
#include "bindings/wire.h"
#include "formats/loader.h"
#include "runtime/engine.h"

namespace palaver {

// What JavaScript can ask of a session. web/engine/calls.ts has the same list, with each call's arguments.
enum class Call : uint8_t {
  AddFile,
  ResizeFile,
  Load,
  Conversations,
  Whereabouts,
  Start,
  Advance,
  Choose,
  Stop,
  ShutDown,
  FinishAction,
  FailAction,
  CanGoBack,
  Back,
  History,
  Reveal,
  TimeLimit,
  TimeOut,
  ReadingTime,
  ReserveSteps,
  PlanTyping,
  Stage,
  Characters,
  AssetsAhead,
  PlayMusic,
  PauseMusic,
  Language,
  SetLanguage,
  Get,
  Set,
  WatchChanges,
  DefineFunction,
  SetSaliency,
  Save,
  Restore,
  AddNpc,
  RemoveNpc,
  MoveNpc,
  MovePlayer,
  Tick,
  Cue,
  CueNpc,
  SetAmbient,
  IsChatting,
  CanTalk,
  TalkTo,
  NearestNpc,
};

// One engine as web/engine/channel.ts sees it. Everything that it tells JavaScript goes out through one Embind
// callback. Calls come in as plain numbers, because binding each method would add 7 KB to the download.
class Session {
 public:
  // Keeps the function that is the module's `onBatch` at this moment.
  explicit Session(double seed);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  // Hands over an argument for the next call, or a function's result. For a string, `number` is its size in bytes,
  // and the result is where to write them. Type::None alone is no value.
  char* pass(Type type, double number);
  // Cuts the string that was passed last down to what was written.
  void trimPassed(size_t size) { passed_.back().text.erase(size); }
  // Takes the values that were passed, and up to three numbers.
  uint32_t call(Call call, double a, double b, double c);

 protected:
  // Hands a call's outcome to JavaScript. The callback only queues it, so it neither throws nor calls back.
  void report(const Status& status);

  Loader loader_;
  Engine engine_;
  Wire wire_;

 private:
  struct Arguments;

  Status change(Call call, const Arguments& arguments, uint32_t& result);
  uint32_t tell(Call call, const Arguments& arguments);
  Status load();
  Status restore();
  Status defineFunction(std::string_view name, std::string_view types);
  HostFunction hostFunction(std::string_view name);
  void planTyping(double speed);
  void send();

  emscripten::val onBatch_;
  List<Value> passed_;
  List<uint32_t> steps_;
};

}  // namespace palaver
