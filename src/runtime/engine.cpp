#include "runtime/engine.h"

#include <array>
#include <cmath>
#include <utility>

#include "base/limits.h"
#include "runtime/stepping/picker.h"

namespace palaver {
namespace {

std::string_view withoutSigil(const std::string_view& name) { return name.substr(name.starts_with('$') ? 1 : 0); }

Status checkSaveSize(const std::string_view& save) {
  return save.size() > limits::kFileBytes ? Status("too-large", "The save is past the limit of 64 MiB.") : Status();
}

Status refuseAsBusy() {
  return {"busy", "A function that the story calls may only read. Use an action to change something."};
}

}  // namespace

bool Engine::beginStep() {
  if (!busy()) outbox_.clear();
  return !busy();
}

template <typename Call>
Status Engine::step(Call call) {
  if (!beginStep()) return refuseAsBusy();
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    return {};
  } else {
    return call();
  }
}

Status Engine::setStory(const std::shared_ptr<const Story>& story) {
  return step([&]() -> Status {
    OpenedSave opened{State(*story, {})};
    StoryIndex index;
    if (Status status = readSave(writeState({}), *story, index, opened); !status.ok()) return status;
    adopt(opened, story);
    index_ = std::move(index);
    talk_.reload(opened.place());
    return {};
  });
}

void Engine::adopt(OpenedSave& opened, const std::shared_ptr<const Story>& story) {
  State& state = opened.state;
  state.watchChanges = context_.state.watchChanges;
  for (Index index = 0; state.watchChanges && index < story->variables.items.size(); ++index) {
    if (story->variables[index].formula.empty())
      state.noteChange(index, valueOf(story->view(story->variables[index].name)));
  }
  ambient_.silenceAll(std::move(opened.others.bookmarks));
  if (story == context_.story) {
    spareMarks_ = context_.state.giveUpMarks();
  } else {
    context_.standIn = nullptr;
    ambient_.bind(*story);
  }
  context_.state = std::move(state);
  context_.story = story;
  context_.locale.bind(*story);
  world_.bind(*context_.story);
}

Status Engine::setLanguage(const std::string_view& tag) {
  return step([&] {
    if (!context_.locale.ask(tag, story())) return;
    ambient_.showAgain();
    talk_.showAgain();
  });
}

Status Engine::start(const std::string_view& key, const std::string_view& element) {
  return step([&]() -> Status {
    if (Status status = checkConversation(story(), key); !status.ok()) return status;
    const Index conversation = story().conversations.find(key);
    const Index node = element.empty() ? kNone : story().findElement(conversation, element);
    if (element.empty() || (node != kNone && story().nodes[node].parent == kNone))
      return talk_.start(conversation, node);
    return {"unknown-followup", "The conversation {q} has no element {q}.", {key, element}};
  });
}

Status Engine::advance() {
  return step([&] { return talk_.advance(); });
}

Status Engine::choose(double index) {
  return step([&] { return talk_.choose(index); });
}

Status Engine::finishAction(uint32_t ticket, const Value& result) {
  const Value& usable = std::isfinite(result.number) ? result : Value{};
  return step([&] {
    talk_.finishAction(ticket, usable);
    ambient_.answer(ticket, usable, std::nullopt, talk_.isOpen());
  });
}

Status Engine::failAction(uint32_t ticket, const std::string_view& reason) {
  return step([&] {
    talk_.failAction(ticket, reason);
    ambient_.answer(ticket, {}, reason, talk_.isOpen());
  });
}

Status Engine::reveal(uint32_t offset) {
  return step([&] { talk_.reveal(offset); });
}

Status Engine::timeOut() {
  return step([&] { return talk_.timeOut(); });
}

Status Engine::stop() {
  return step([&] { talk_.stop(EndReason::Stopped); });
}

Status Engine::leave(bool& left) {
  return step([&] { left = talk_.leave(); });
}

Status Engine::shutDown() {
  return step([&] {
    ambient_.silenceAll();
    talk_.stop(EndReason::Stopped);
  });
}

Status Engine::back(bool& went) {
  return step([&] { went = talk_.back(); });
}

Value Engine::valueOf(const std::string_view& name) const {
  const Index live = story().variables.find(name);
  if (live != kNone) return context_.state.value(live);
  const Named<Unmatched::Variable>& unmatched = context_.state.unmatched.variables;
  const Index index = unmatched.find(name);
  return index == kNone ? Value{} : unmatched[index].value;
}

Status Engine::checkVariable(const std::string_view& name) const {
  if (!story().settings.listsVariables || story().variables.find(name) != kNone || valueOf(name).type != Type::None)
    return {};
  return {"unknown-variable", "The story has no variable {q}.{?}", {name, nearestName(story().variables.names, name)}};
}

Status Engine::get(std::string_view name, Value& value) {
  name = withoutSigil(name);
  const Index variable = story().variables.find(name);
  if (variable == kNone) {
    value = valueOf(name);
    return checkVariable(name);
  }
  if (busy() && !story().variables[variable].formula.empty())
    return {"busy", "A function cannot read a smart variable. Pass it as an argument."};
  // Reading changes nothing, even where a smart variable rolls dice.
  const Random random = context_.state.random;
  value = context_.evaluator.valueOf(variable);
  context_.state.random = random;
  if (!context_.fault.isRaised()) return {};
  const Diagnostic fault = context_.fault.take(story());
  return {literalOf(fault.code), "{}", {fault.describe()}};
}

Status Engine::set(std::string_view name, const Value& value) {
  name = withoutSigil(name);
  return step([&]() -> Status {
    if (Status status = checkVariable(name); !status.ok()) return status;
    if (value.type == Type::None || !std::isfinite(value.number)) {
      return {"wrong-argument", "A variable holds a finite number, a string or a boolean."};
    }
    if (value.text.size() > limits::kStringBytes) return {"too-large", "The string is past the limit of 1 MiB."};
    if (findInvalidUtf8(join({name, value.text})) != std::string_view::npos)
      return {"wrong-argument", "Text must be UTF-8."};
    State& state = context_.state;
    const Index variable = story().variables.find(name);
    Value previous = valueOf(name);
    if (variable == kNone) {
      state.unmatched.setVariable(name, value);
      if (!state.watchChanges || value == previous) return {};
      outbox_.events.emplace_back(ChangeEvent{outbox_.text.keep(name), value, std::move(previous)});
      return {};
    }
    if (!story().variables[variable].formula.empty())
      return {"read-only", "${} is a smart variable, and cannot be set.", {name}};
    const Type type = story().variables[variable].initial.type;
    if (type != Type::None && type != value.type) {
      return {"type-mismatch", "${} holds {}, not {}.", {name, describe(type), describe(value.type)}};
    }
    state.assign(variable, value);
    if (value == previous) return {};
    talk_.noteOutsideChange();
    talk_.refreshMenu();
    return {};
  });
}

Status Engine::defineFunction(const FunctionSignature& signature, const HostFunction& function) {
  if (findBuiltin(signature.name) != kNone)
    return {"wrong-argument", "{}() is built in. Pick another name.", {signature.name}};
  return step([&] { context_.functions.define(signature, function); });
}

Status Engine::setSaliency(const std::string_view& name) {
  const std::optional<PickRule> found = meaningOf(kSaliencies, name);
  if (!found) return {"wrong-argument", "The saliency must be one of {}.", {listWords(kSaliencies)}};
  context_.gameRule = *found;
  return {};
}

Status Engine::playMusic(const std::string_view& track, const std::string_view& mix) {
  std::array directions{Direction{DirectionKind::Music}, Direction{DirectionKind::Mix}};
  if (!track.empty()) {
    const Index found = story().tracks.find(track);
    if (found == kNone) {
      return {"unknown-asset",
              "The story lists no music called {q}.{?}",
              {track, nearestName(story().tracks.names, track)}};
    }
    const Asset* foundMix = story().findMix(story().tracks[found], mix);
    if (foundMix == nullptr) return {"unknown-asset", "{q} has no mix called {q}.", {track, mix}};
    directions[0].name = story().tracks[found].name;
    directions[1].name = foundMix->name;
  }
  return step([&] { talk_.direct(directions); });
}

Status Engine::pauseMusic(bool paused) {
  const std::array directions{Direction{paused ? DirectionKind::PauseMusic : DirectionKind::ResumeMusic}};
  return step([&] { talk_.direct(directions); });
}

AssetList Engine::assetsAhead(const std::string_view& key) const {
  std::vector<Index> nodes;
  if (const Index conversation = story().conversations.find(key); conversation != kNone) {
    if (Index start = kNone; findStart(context_, conversation, start).ok()) nodes.push_back(start);
  } else if (key.empty() && talk_.isOpen()) {
    const Cursor& cursor = talk_.cursor();
    nodes.push_back(cursor.node);
    if (!cursor.callers.empty()) nodes.push_back(cursor.callers.back());
  }
  return palaver::assetsAhead(story(), nodes);
}

std::string Engine::writeState(std::vector<ActionEvent> unsent) const {
  Progress progress{.unsent = std::move(unsent)};
  talk_.mark(progress);
  ambient_.mark(progress);
  return writeSave(story(), context_.state, progress, index_);
}

Status Engine::save(std::string& text, std::vector<ActionEvent> unsent) const {
  if (busy()) return refuseAsBusy();
  std::string written = writeState(std::move(unsent));
  if (Status status = checkSaveSize(written); !status.ok()) return status;
  text = std::move(written);
  return {};
}

Status Engine::restore(const std::string_view& text, Restored& restored) {
  return step([&]() -> Status {
    if (Status status = checkSaveSize(text); !status.ok()) return status;
    OpenedSave opened{State(story(), {}, std::move(spareMarks_))};
    if (Status status = readSave(text, story(), index_, opened); !status.ok()) return status;
    if (opened.wasTalking && story().isEmpty()) {
      return {"wrong-call", "This save was made in a conversation. Load the story before restoring it."};
    }
    restored.outcome = Restored::Outcome::Idle;
    restored.notes.swap(opened.notes);
    if (opened.wasTalking) restored.outcome = opened.bookmark ? Restored::Outcome::Resumed : Restored::Outcome::Closed;
    adopt(opened, context_.story);
    for (ActionEvent& action : opened.others.unsent) {
      action.ticket = 0;
      outbox_.events.emplace_back(std::move(action));
    }
    talk_.restore(opened.place());
    return {};
  });
}

Status Engine::addNpc(const NpcOptions& options, Index& npc) {
  return step([&] { return world_.add(options, story(), npc); });
}

Status Engine::removeNpc(Index npc) {
  return step([&] {
    if (world_.check(npc).ok()) ambient_.forget(npc);
    return world_.remove(npc);
  });
}

Status Engine::tick(double milliseconds) {
  if (!(milliseconds >= 0 && milliseconds <= 1e12)) {
    return {
        "wrong-argument", "tick() takes the milliseconds since the last one, not {}.", {formatNumber(milliseconds)}};
  }
  return step([&] {
    if (!talk_.isOpen()) ambient_.tick(milliseconds);
  });
}

Status Engine::cue(const std::string_view& name, Index npc) {
  if (Status status = npc == kNone ? Status() : world_.check(npc); !status.ok()) return status;
  return step([&] {
    if (talk_.isOpen()) return ambient_.cueLater(name, npc);
    ambient_.cue(name, npc);
  });
}

Status Engine::setAmbient(std::optional<double> hearing, std::optional<double> maxBubbles) {
  if (!(hearing.value_or(0) >= 0 && maxBubbles.value_or(0) >= 0 && maxBubbles.value_or(0) <= 1000)) {
    return {"wrong-argument", "hearing must be 0 or more, and maxBubbles from 0 to 1,000."};
  }
  if (hearing) ambient_.hearing = hearing;
  if (maxBubbles) ambient_.maxBubbles = static_cast<uint32_t>(*maxBubbles);
  return {};
}

bool Engine::canTalk(Index npc) const {
  return !talk_.isOpen() && world_.check(npc).ok() && world_.approach(npc) == TalkResult::Started;
}

bool Engine::isChatting(Index npc) const {
  return world_.check(npc).ok() && world_[npc].talk != nullptr && world_[npc].talk->cast.size() > 1;
}

Status Engine::talkTo(Index npc, TalkResult& result) {
  return step([&]() -> Status {
    if (Status status = world_.check(npc); !status.ok()) return status;
    result = talk_.isOpen() ? TalkResult::Busy : world_.approach(npc);
    if (result != TalkResult::Started) return {};
    // A greeting straight after the goodbye would be odd.
    world_[npc].hasGreeted = true;
    ambient_.silence(npc);
    return talk_.start(world_[npc].conversation);
  });
}

}  // namespace palaver
