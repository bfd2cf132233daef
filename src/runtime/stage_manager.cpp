#include "runtime/stage_manager.h"

#include "runtime/presenter.h"

namespace palaver {

void StageManager::direct(std::span<const Direction> directions, uint32_t ticket, bool beforeLine) {
  const Story& story = *context_.story;
  Stage stage = *context_.state.stage;
  StageEvent event{.ticket = ticket};
  for (const Direction& direction : directions) {
    stage.apply(direction, story);
    if (direction.kind == DirectionKind::FadeIn) event.fade = Fade::In;
    if (direction.kind == DirectionKind::FadeOut) event.fade = Fade::Out;
    if (direction.kind == DirectionKind::Sound)
      event.sounds.push_back({direction.name, urlOf(story.sounds, direction.name)});
  }
  event.holds = ticket != 0 && (event.fade != Fade::None || !beforeLine);
  event.view = viewOf(stage, story);
  context_.state.setStage(stage);
  announce(event);
}

const Character* StageManager::speakerOf(Index node) const {
  const Story& story = *context_.story;
  Index speaker = story.nodes[node].speaker;
  if (speaker == kFloorHolder) {
    const std::optional<std::string_view>& floor = context_.state.stage->floor;
    speaker = floor ? story.characters.find(*floor) : kNone;
  }
  return castOf(speaker, context_);
}

void StageManager::noteLine(const Character* speaker, LineEvent& line) {
  if (context_.state.stage->roles.empty() && (speaker == nullptr || speaker->faces.empty())) return;
  Stage stage = *context_.state.stage;
  stage.noteLine(speaker, line.face);
  // The nameless character's first portrait is no default: a line of an act has a face only if it names one.
  if (speaker != nullptr && !speaker->id.empty()) line.face = stage.faceOf(*speaker);
  change(stage);
}

void StageManager::strike() {
  if (*context_.state.stage == Stage{}) return;
  Stage stage = *context_.state.stage;
  stage.strike();
  change(stage);
}

void StageManager::refresh() {
  StageEvent event{.view = viewOf(*context_.state.stage, *context_.story), .instant = true};
  if (showing_ || event.view != StageView{}) announce(event);
}

void StageManager::change(const Stage& stage) {
  if (stage == *context_.state.stage) return;
  const StageView before = viewOf(*context_.state.stage, *context_.story);
  StageEvent event{.view = viewOf(stage, *context_.story)};
  context_.state.setStage(stage);
  if (event.view != before) announce(event);
}

void StageManager::announce(StageEvent& event) {
  showing_ = event.view != StageView{};
  outbox_.events.emplace_back(std::move(event));
}

}  // namespace palaver
