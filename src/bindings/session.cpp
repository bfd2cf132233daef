#include "bindings/session.h"

#include <bit>

#include "base/limits.h"
#include "runtime/typing.h"

namespace palaver {
namespace {

// JavaScript's sizes may not fit in 32 bits. Any past the limit is refused alike.
size_t clampSize(double size) { return static_cast<size_t>(std::min<double>(size, limits::kFileBytes + 1)); }

uint32_t addressOf(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

std::optional<double> numberIfAny(const Value& value) {
  return value.type == Type::None ? std::nullopt : std::optional(value.number);
}

}  // namespace

struct Session::Arguments {
  double a;
  double b;
  double c;
  List<Value> values;

  [[nodiscard]] std::string_view text(size_t index) const { return values[index].text; }
  [[nodiscard]] uint32_t whole() const { return static_cast<uint32_t>(static_cast<int64_t>(a)); }
};

Session::Session(double seed)
    : engine_(std::bit_cast<uint64_t>(seed)), onBatch_(emscripten::val::module_property("onBatch")) {
  engine_.setPluralRules(hostFunction(""));
}

char* Session::pass(Type type, double number) {
  Value& value = passed_.emplace_back();
  value.type = type;
  if (type == Type::String) {
    value.text.resize(static_cast<size_t>(number));
  } else {
    value.number = number;
  }
  return value.text.data();
}

uint32_t Session::call(Call call, double a, double b, double c) {
  // A function of the game's may make calls of its own meanwhile.
  const Arguments arguments{a, b, c, std::move(passed_)};
  uint32_t result = 0;
  report(change(call, arguments, result));
  return result;
}

Status Session::change(Call call, const Arguments& arguments, uint32_t& result) {
  switch (call) {
    case Call::Load: return load();
    case Call::Start: return engine_.start(arguments.text(0), arguments.text(1));
    case Call::Advance: return engine_.advance();
    case Call::Choose: return engine_.choose(arguments.a);
    case Call::Stop: return engine_.stop();
    case Call::ShutDown: return engine_.shutDown();
    case Call::FinishAction: return engine_.finishAction(arguments.whole(), arguments.values[0]);
    case Call::FailAction: return engine_.failAction(arguments.whole(), arguments.text(0));
    case Call::Back: {
      bool went = false;
      Status status = engine_.back(went);
      result = went ? 1 : 0;
      return status;
    }
    case Call::Reveal: return engine_.reveal(arguments.whole());
    case Call::TimeOut: return engine_.timeOut();
    case Call::PlayMusic: return engine_.playMusic(arguments.text(0), arguments.text(1));
    case Call::PauseMusic: return engine_.pauseMusic(arguments.a != 0);
    case Call::SetLanguage: return engine_.setLanguage(arguments.text(0));
    case Call::Get: {
      Value value;
      Status status = engine_.get(arguments.text(0), value);
      wire_.addResult(value);
      return status;
    }
    case Call::Set: return engine_.set(arguments.text(0), arguments.values[1]);
    case Call::DefineFunction: return defineFunction(arguments.text(0), arguments.text(1));
    case Call::SetSaliency: return engine_.setSaliency(arguments.text(0));
    case Call::Save: {
      std::string text;
      Status status = engine_.save(text, arguments.whole());
      wire_.addText(text);
      return status;
    }
    case Call::Restore: return restore();
    case Call::AddNpc:
      return engine_.addNpc({arguments.values[0].text,
                             arguments.values[1].text,
                             {arguments.a, arguments.b},
                             numberIfAny(arguments.values[3]),
                             arguments.values[2].text},
                            result);
    case Call::RemoveNpc: return engine_.removeNpc(arguments.whole());
    case Call::MoveNpc: return engine_.moveNpc(arguments.whole(), {arguments.b, arguments.c});
    case Call::MovePlayer: return engine_.movePlayer({arguments.a, arguments.b});
    case Call::Tick: return engine_.tick(arguments.a);
    case Call::Cue: return engine_.cue(arguments.text(0), kNone);
    // A removed NPC's slot is -1, which must not be taken for everyone.
    case Call::CueNpc: return engine_.cue(arguments.text(0), std::min(arguments.whole(), kNone - 1));
    case Call::SetAmbient:
      return engine_.setAmbient(numberIfAny(arguments.values[0]), numberIfAny(arguments.values[1]));
    case Call::TalkTo: {
      TalkResult outcome{};
      Status status = engine_.talkTo(arguments.whole(), outcome);
      result = static_cast<uint32_t>(outcome);
      return status;
    }
    default: result = tell(call, arguments); return {};
  }
}

// The calls that are never refused.
uint32_t Session::tell(Call call, const Arguments& arguments) {
  const Talk& talk = engine_.talk();
  switch (call) {
    case Call::AddFile: return addressOf(loader_.addFile(arguments.text(0), clampSize(arguments.a)));
    case Call::ResizeFile: return addressOf(loader_.resizeFile(clampSize(arguments.a)));
    case Call::CanGoBack: return talk.canGoBack() ? 1 : 0;
    case Call::TimeLimit: return talk.timeLimit();
    case Call::ReadingTime: return readingTime(talk.line().text);
    case Call::ReserveSteps: steps_.resize(arguments.whole() + 1); return addressOf(steps_.data());
    case Call::IsChatting: return engine_.isChatting(arguments.whole()) ? 1 : 0;
    case Call::CanTalk: return engine_.canTalk(arguments.whole()) ? 1 : 0;
    case Call::NearestNpc: return engine_.nearestNpc();
    case Call::PlanTyping: planTyping(arguments.a); break;
    case Call::WatchChanges: engine_.watchChanges(true); break;
    case Call::Whereabouts: wire_.addText(talk.whereabouts()); break;
    case Call::Language: wire_.addText(engine_.language()); break;
    case Call::Conversations: wire_.addResult(engine_.story().conversations); break;
    case Call::History: wire_.addResult(talk.history()); break;
    case Call::Stage: wire_.addResult(StageEvent{.view = engine_.stage(), .instant = true}); break;
    case Call::Characters: wire_.addResult(engine_.story().characters.items); break;
    case Call::AssetsAhead: wire_.addResult(engine_.assetsAhead(arguments.text(0))); break;
    default: break;
  }
  return 0;
}

Status Session::load() {
  const LoadResult result = loader_.load(engine_.signatures());
  Status status = result.story ? engine_.setStory(result.story) : result.status();
  if (!status.ok()) return status;
  wire_.beginStory(engine_.story());
  wire_.addResult(result.diagnostics);
  return status;
}

Status Session::restore() {
  List<SourceFile> files;
  List<Diagnostic> oversized;
  loader_.handOver(files, oversized);
  if (!oversized.empty()) return {"too-large", "The save is past the limit of 64 MiB."};
  Restored restored;
  Status status = engine_.restore(files.back().text(), restored);
  wire_.addResult(restored);
  return status;
}

// `types` has a digit for each Type: the result's, then the parameters'. It is empty for an untyped function.
Status Session::defineFunction(std::string_view name, std::string_view types) {
  FunctionSignature signature{name, !types.empty()};
  for (size_t index = 0; index < types.size(); ++index) {
    (index == 0 ? signature.result : signature.parameters.emplace_back()) = static_cast<Type>(types[index] - '0');
  }
  return engine_.defineFunction(signature, hostFunction(name));
}

// JavaScript answers before the callback returns: with the result, and then the reason if the function failed.
HostFunction Session::hostFunction(std::string_view name) {
  return [this, name = std::string(name)](std::span<const Value> arguments, Value& result) -> Status {
    wire_.addCall(name, arguments);
    send();
    const List<Value> answer = std::move(passed_);
    if (answer.size() > 1) return {"function-failed", "{}", {answer[1].text}};
    result = answer[0];
    return {};
  };
}

// Replaces each grapheme's end by its step.
void Session::planTyping(double speed) {
  const LineEvent& line = engine_.talk().line();
  uint32_t* word = steps_.data();
  for (const TypingStep step : palaver::planTyping(line.text, line.cues, {word, steps_.size() - 1}, speed)) {
    *word++ = (step.time * 2) + (step.blip ? 1 : 0);
  }
}

void Session::report(const Status& status) {
  if (!status.ok()) wire_.add(status.refusal());
  // While a function of the game's runs, the events so far belong to the call that is waiting for it.
  if (!engine_.events().empty() && !engine_.busy()) {
    for (const Event& event : engine_.events()) wire_.add(event);
    engine_.clearEvents();
  }
  if (!wire_.empty()) send();
}

void Session::send() { onBatch_(static_cast<double>(wire_.seal(engine_.talk().waiting()))); }

}  // namespace palaver
