#include "runtime/state/stage.h"

#include <algorithm>
#include <utility>

namespace palaver {

Side Stage::sideOf(std::string_view character) const {
  const auto actor = std::ranges::find(scene.actors, character, &Placement::character);
  return actor == scene.actors.end() ? Side::None : actor->side;
}

bool Stage::isBare() const {
  return !hasCast() && scene.background.empty() && !scene.dark && scene.box == BoxPosition::Default &&
         !scene.defaultSpeaker && !scene.speaker && scene.music.empty() && scene.mix.empty() && !scene.musicPaused;
}

size_t Stage::rankOf(const std::string_view& character) const {
  return static_cast<size_t>(std::ranges::lower_bound(roles_, character, {}, &CastRole::character) - roles_.begin());
}

Stage::Role Stage::roleOf(std::string_view character) const {
  const size_t rank = rankOf(character);
  return rank < roles_.size() && sameText(roles_[rank].character, character) ? roles_[rank].role : Role{};
}

std::string_view Stage::passingFaceOf(std::string_view character) const {
  const auto passing = std::ranges::find(scene.passingFaces, character, &PassingFace::character);
  return passing == scene.passingFaces.end() ? "" : passing->face;
}

std::string_view Stage::faceOf(const Character& character, const Story& story) const {
  const std::string_view id = story.view(character.id);
  for (const std::string_view face : {scene.speaker == id ? scene.lineFace : "", passingFaceOf(id), roleOf(id).face}) {
    if (!face.empty()) return face;
  }
  return character.faces.empty() ? "" : story.view(story.faces[character.faces.first].name);
}

void Stage::setRole(std::string_view character, Role role) {
  if (role.hasLeft && (leavers_.empty() || !sameText(leavers_.back(), character))) leavers_.push_back(character);
  const auto rank = static_cast<ptrdiff_t>(rankOf(character));
  if (roleOf(character) != Role{}) roles_.erase(roles_.begin() + rank);
  if (role == Role{}) return;
  roles_.push_back({character, role});
  std::shift_right(roles_.begin() + rank, roles_.end(), 1);
  roles_[rank] = {character, role};
}

void Stage::changeRole(std::string_view character, Role role, Journal& journal) {
  const Role before = roleOf(character);
  if (role == before) return;
  journal.push_back({character, before});
  setRole(character, role);
}

void Stage::place(std::string_view character, Side side) {
  std::erase_if(scene.actors, [&](const Placement& actor) {
    return sameText(actor.character, character) ? side == Side::None : actor.side == side;
  });
  if (side == Side::None) return;
  const auto actor = std::ranges::find(scene.actors, character, &Placement::character);
  (actor == scene.actors.end() ? scene.actors.emplace_back(character) : *actor).side = side;
}

void Stage::enter(const Character& character, Side side, const Story& story, Journal& journal) {
  const std::string_view id = story.view(character.id);
  for (const Side otherwise : {sideOf(id), character.side, Side::Left}) {
    if (side == Side::None) side = otherwise;
  }
  place(id, side);
  changeRole(id, {roleOf(id).face, false}, journal);
}

void Stage::leave(std::string_view character, Journal& journal) {
  place(character, Side::None);
  changeRole(character, {roleOf(character).face, true}, journal);
}

// Either kind of face takes the place of the other.
void Stage::setFace(std::string_view character, std::string_view face, bool isPassing, Journal& journal) {
  std::erase_if(scene.passingFaces, [&](const PassingFace& passing) { return sameText(passing.character, character); });
  if (isPassing && !face.empty()) scene.passingFaces.push_back({character, face});
  changeRole(character, {isPassing ? "" : face, roleOf(character).hasLeft}, journal);
  if (scene.speaker == character) scene.lineFace = {};
}

// With both taken, the last speaker stays to hear the answer.
Side Stage::freeSide() const {
  const auto left = std::ranges::find(scene.actors, Side::Left, &Placement::side);
  if (left == scene.actors.end()) return Side::Left;
  const bool rightIsFree = std::ranges::find(scene.actors, Side::Right, &Placement::side) == scene.actors.end();
  return rightIsFree || left->character == scene.speaker ? Side::Right : Side::Left;
}

void Stage::endPassingFaces(std::string_view except) {
  std::erase_if(scene.passingFaces, [&](const PassingFace& passing) { return !sameText(passing.character, except); });
}

void Stage::apply(const Direction& direction, const Story& story, Journal& journal) {
  const Character* character = direction.character == kNone ? nullptr : &story.characters[direction.character];
  const std::string_view id = character == nullptr ? "" : story.view(character->id);
  const std::string_view name = story.view(direction.name);
  switch (direction.kind) {
    case DirectionKind::Clear:
      endScene(journal);
      while (!roles_.empty()) changeRole(roles_.back().character, {}, journal);
      break;
    case DirectionKind::Background: scene.background = name; break;
    case DirectionKind::FadeIn:
    case DirectionKind::FadeOut: scene.dark = direction.kind == DirectionKind::FadeOut; break;
    case DirectionKind::Enter: enter(*character, direction.side, story, journal); break;
    case DirectionKind::Leave:
      if (character != nullptr) leave(id, journal);
      while (character == nullptr && !scene.actors.empty()) leave(scene.actors.back().character, journal);
      break;
    case DirectionKind::Face:
    case DirectionKind::PassingFace: setFace(id, name, direction.kind == DirectionKind::PassingFace, journal); break;
    case DirectionKind::EndPassingFaces: endPassingFaces(id); break;
    case DirectionKind::DefaultSpeaker: scene.defaultSpeaker = id; break;
    case DirectionKind::Box: scene.box = direction.box; break;
    case DirectionKind::Sound: break;
    case DirectionKind::Music:
      // Asking for the song that is on lets it carry on.
      if (!sameText(scene.music, name)) scene.mix = {};
      scene.music = name;
      scene.musicPaused = false;
      break;
    case DirectionKind::Mix: scene.mix = name; break;
    case DirectionKind::PauseMusic:
    case DirectionKind::ResumeMusic: scene.musicPaused = direction.kind == DirectionKind::PauseMusic; break;
  }
}

void Stage::noteLine(const Character* speaking, std::string_view face, const Story& story, Journal& journal) {
  const std::string_view id = speaking == nullptr ? "" : story.view(speaking->id);
  const bool hasPortrait = speaking != nullptr && speaking->entersToSpeak && !speaking->faces.empty();
  if (hasPortrait && sideOf(id) == Side::None && !roleOf(id).hasLeft)
    enter(*speaking, speaking->side != Side::None ? speaking->side : freeSide(), story, journal);
  scene.speaker = speaking != nullptr ? std::optional(id) : std::nullopt;
  scene.lineFace = face;
  endPassingFaces(id);
}

void Stage::endScene(Journal& journal) {
  for (const std::string_view character : std::exchange(leavers_, {}))
    changeRole(character, {roleOf(character).face, false}, journal);
  scene = {.music = scene.music, .mix = scene.mix, .musicPaused = scene.musicPaused};
}

}  // namespace palaver
