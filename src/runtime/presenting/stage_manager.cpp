#include "runtime/presenting/stage_manager.h"

namespace palaver {

void StageManager::direct(const std::span<const Direction>& directions, uint32_t ticket, bool beforeLine) {
  const Story& story = *context_.story;
  State& state = context_.state;
  StageEvent event{.ticket = ticket};
  for (const Direction& direction : directions) {
    state.stage.apply(direction, story, state.journal.roles);
    if (direction.kind == DirectionKind::FadeIn) event.fade = Fade::In;
    if (direction.kind == DirectionKind::FadeOut) event.fade = Fade::Out;
    if (direction.kind == DirectionKind::Sound)
      event.sounds.push_back(assetOf(story, story.sounds, story.view(direction.name)));
  }
  event.holds = ticket != 0 && (event.fade != Fade::None || !beforeLine);
  event.view = viewOf(state.stage, story);
  announce(event);
}

void StageManager::skip(const std::span<const Direction>& directions) {
  State& state = context_.state;
  for (const Direction& direction : directions) state.stage.apply(direction, *context_.story, state.journal.roles);
  refresh();
}

void StageManager::noteLine(const Character* speaker, LineEvent& line) {
  const Story& story = *context_.story;
  Stage& stage = context_.state.stage;
  if (!stage.hasCast() && (speaker == nullptr || speaker->faces.empty())) return;
  const StageView before = viewOf(stage, story);
  stage.noteLine(speaker, line.face, story, context_.state.journal.roles);
  if (speaker != nullptr && speaker->entersToSpeak) line.face = stage.faceOf(*speaker, story);
  announceIfChanged(before);
}

void StageManager::endScene() {
  Stage& stage = context_.state.stage;
  if (stage.isBare()) return;
  const StageView before = viewOf(stage, *context_.story);
  stage.endScene(context_.state.journal.roles);
  announceIfChanged(before);
}

void StageManager::refresh() {
  StageEvent event{.view = viewOf(context_.state.stage, *context_.story), .instant = true};
  if (showing_ || event.view != StageView{}) announce(event);
}

void StageManager::announceIfChanged(const StageView& before) {
  StageEvent event{.view = viewOf(context_.state.stage, *context_.story)};
  if (event.view != before) announce(event);
}

void StageManager::announce(StageEvent& event) {
  showing_ = event.view != StageView{};
  outbox_.events.emplace_back(std::move(event));
}

}  // namespace palaver
