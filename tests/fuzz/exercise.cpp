#include "exercise.h"

#include "runtime/typing.h"

namespace palaver::fuzz {
namespace {

bool isText(std::string_view text) { return findInvalidUtf8(text) == std::string_view::npos; }

// Text that is not UTF-8 would garble a whole batch on its way to JavaScript.
void checkEvents(const Engine& engine, uint32_t& ticket, size_t& choices) {
  for (const Event& event : engine.events()) {
    if (const auto* line = std::get_if<LineEvent>(&event)) {
      const uint32_t length = utf16Length(line->text);
      require(isText(line->text) && isText(line->speaker) && isText(line->id));
      for (const Span& span : line->spans) require(span.start <= span.end && span.end <= length);
      planTyping(line->text, line->cues, {{length / 2, length}}, 1);
    } else if (const auto* offered = std::get_if<ChoicesEvent>(&event)) {
      choices = offered->choices.size();
      for (const Choice& choice : offered->choices) require(isText(choice.text) && isText(choice.reason));
    } else if (const auto* action = std::get_if<ActionEvent>(&event)) {
      require(isText(action->text));
      ticket = std::max(ticket, action->ticket);
    } else if (const auto* stage = std::get_if<StageEvent>(&event)) {
      ticket = std::max(ticket, stage->ticket);
    } else if (const auto* error = std::get_if<ErrorEvent>(&event)) {
      require(isText(error->diagnostic.message));
    }
  }
}

}  // namespace

void playOn(Engine& engine) {
  uint32_t ticket = 0;
  size_t choices = 1;
  for (size_t step = 0; step < 12 && engine.talk().isOpen(); ++step) {
    checkEvents(engine, ticket, choices);
    bool went = false;
    if (step == 3) {
      std::string saved;
      Restored restored;
      require(engine.save(saved).ok() && engine.restore(saved, restored).ok());
      require(restored.outcome == Restored::Outcome::Resumed);
    } else if (step == 7) {
      require(engine.back(went).ok());
    } else if (engine.talk().waiting() == Waiting::Choice) {
      static_cast<void>(engine.choose(static_cast<double>(step % choices)));
    } else if (engine.talk().waiting() == Waiting::Advance) {
      require(engine.advance().ok());
    } else {
      require(engine.finishAction(ticket, Value::ofNumber(1)).ok());
    }
  }
  static_cast<void>(engine.assetsAhead(""));
  require(engine.stop().ok());
}

void loadAndPlay(std::initializer_list<std::pair<std::string, std::string_view>> files) {
  Loader loader;
  for (const auto& [name, text] : files) loader.addFile(name, text);
  const LoadResult loaded = loader.load();
  for (const Diagnostic& diagnostic : loaded.diagnostics) require(isText(diagnostic.message) && diagnostic.line > 0);
  if (!loaded.story) return require(!loaded.diagnostics.empty());

  Engine engine;
  require(engine.setStory(loaded.story).ok());
  static_cast<void>(engine.setLanguage(loaded.story->languages.back().tag));
  const auto& conversations = loaded.story->conversations.items;
  for (size_t index = 0; index < std::min<size_t>(conversations.size(), 4); ++index) {
    if (engine.start(conversations[index].key).ok()) playOn(engine);
  }
  for (const NpcProfile& profile : loaded.story->npcs.items) {
    Index npc = kNone;
    require(engine.addNpc({.id = std::string(profile.id)}, npc).ok());
  }
  require(engine.movePlayer({}).ok());
  for (size_t tick = 0; tick < 6 && !loaded.story->routines.empty(); ++tick) require(engine.tick(9000).ok());
  require(engine.setStory(loaded.story).ok());
}

}  // namespace palaver::fuzz
