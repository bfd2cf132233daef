#include "exercise.h"

#include "runtime/presenting/typing.h"
#include "story/image/image.h"
#include "story/image/layout.h"

#include <cstring>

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

void playOn(Engine& engine, bool isFromSource) {
  uint32_t ticket = 0;
  size_t choices = 1;
  for (size_t step = 0; step < 12 && engine.talk().isOpen(); ++step) {
    checkEvents(engine, ticket, choices);
    bool went = false;
    if (step == 3) {
      std::string saved;
      Restored restored;
      require(engine.save(saved).ok());
      const bool resumes = engine.restore(saved, restored).ok() && restored.outcome == Restored::Outcome::Resumed;
      require(resumes || !isFromSource);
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

  // Whatever a reader makes must pass the validator, and come back from its image unchanged.
  const std::string image = writeImage(*loaded.story);
  std::shared_ptr<const Story> read;
  require(readImage(image, read).ok() && writeImage(*read) == image);
  playStory(loaded.story, true);
}

void playStory(const std::shared_ptr<const Story>& story, bool isFromSource) {
  Engine engine;
  require(engine.setStory(story).ok());
  static_cast<void>(engine.setLanguage(story->view(story->languages.back().tag)));
  for (Index index = 0; index < std::min<size_t>(story->conversations.items.size(), 4); ++index) {
    if (engine.start(story->keyOf(index)).ok()) playOn(engine, isFromSource);
  }
  for (const NpcProfile& profile : story->npcs.items) {
    Index npc = kNone;
    require(engine.addNpc({.id = std::string(story->view(profile.id))}, npc).ok());
  }
  require(engine.movePlayer({}).ok());
  for (size_t tick = 0; tick < 6 && !story->routines.empty(); ++tick) require(engine.tick(9000).ok());
  require(engine.setStory(story).ok() || !isFromSource);
}

bool playAsImage(std::string bytes) {
  if (bytes.size() >= sizeof(ImageHeader)) {
    const ImageHeader header{.version = kImageVersion,
                             .size = nextIndex(bytes),
                             .checksum = checksumOf(std::string_view(bytes).substr(sizeof(ImageHeader)))};
    std::memcpy(bytes.data(), &header, sizeof(header));
  }
  std::shared_ptr<const Story> story;
  if (!readImage(bytes, story).ok()) return false;
  playStory(story, false);
  return true;
}

}  // namespace palaver::fuzz
