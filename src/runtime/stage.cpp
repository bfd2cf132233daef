#include "runtime/stage.h"

#include <algorithm>

namespace palaver {

Stage::Role& Stage::roleOf(std::string_view character) {
  const auto role = std::ranges::find(roles, character, &Role::character);
  return role != roles.end() ? *role : roles.emplace_back(Role{character});
}

// Each side holds one character, so an entrance replaces whoever stood there.
void Stage::enter(const Character& character, Side side) {
  if (side == Side::None) side = roleOf(character.id).side;
  if (side == Side::None) side = character.side;
  if (side == Side::None) side = Side::Left;
  for (Role& role : roles) role.side = role.side == side ? Side::None : role.side;
  Role& role = roleOf(character.id);
  role.side = side;
  role.hasLeft = false;
}

// With both taken, the last speaker stays to hear the answer.
Side Stage::freeSide() const {
  const auto left = std::ranges::find(roles, Side::Left, &Role::side);
  if (left == roles.end()) return Side::Left;
  const bool rightIsFree = std::ranges::find(roles, Side::Right, &Role::side) == roles.end();
  return rightIsFree || left->character == speaker ? Side::Right : Side::Left;
}

void Stage::endPassingFaces(std::string_view except) {
  for (Role& role : roles) {
    if (!role.faceIsPassing || role.character == except) continue;
    role.face = {};
    role.faceIsPassing = false;
  }
}

void Stage::apply(const Direction& direction, const Story& story) {
  const Character* character = direction.character == kNone ? nullptr : &story.characters[direction.character];
  switch (direction.kind) {
    case DirectionKind::Clear:
      strike();
      roles.clear();
      break;
    case DirectionKind::Background: background = direction.name; break;
    case DirectionKind::FadeIn:
    case DirectionKind::FadeOut: dark = direction.kind == DirectionKind::FadeOut; break;
    case DirectionKind::Enter: enter(*character, direction.side); break;
    case DirectionKind::Leave:
      if (character != nullptr) roleOf(character->id);
      for (Role& role : roles) {
        if (character != nullptr ? role.character != character->id : role.side == Side::None) continue;
        role.side = Side::None;
        role.hasLeft = true;
      }
      break;
    case DirectionKind::Face:
    case DirectionKind::PassingFace:
      roleOf(character->id).face = direction.name;
      roleOf(character->id).faceIsPassing = direction.kind == DirectionKind::PassingFace;
      if (speaker == character->id) lineFace = {};
      break;
    case DirectionKind::Floor:
      floor = character->id;
      endPassingFaces(character->id);
      break;
    case DirectionKind::Box: box = direction.box; break;
    case DirectionKind::Sound: break;
    case DirectionKind::Music:
      // Asking for the song that is on lets it carry on.
      if (music != direction.name) mix = {};
      music = direction.name;
      musicPaused = false;
      break;
    case DirectionKind::Mix: mix = direction.name; break;
    case DirectionKind::PauseMusic:
    case DirectionKind::ResumeMusic: musicPaused = direction.kind == DirectionKind::PauseMusic; break;
  }
}

void Stage::noteLine(const Character* speaking, std::string_view face) {
  // The nameless owner of an act's portraits is on stage only when a direction says so.
  if (speaking != nullptr && !speaking->faces.empty() && !speaking->id.empty()) {
    const Role role = roleOf(speaking->id);
    if (role.side == Side::None && !role.hasLeft)
      enter(*speaking, speaking->side != Side::None ? speaking->side : freeSide());
  }
  speaker = speaking != nullptr ? std::optional(speaking->id) : std::nullopt;
  lineFace = face;
  endPassingFaces(speaker.value_or(""));
}

void Stage::strike() {
  size_t kept = 0;
  for (const Role& role : roles) {
    if (!role.face.empty() && !role.faceIsPassing) roles[kept++] = {.character = role.character, .face = role.face};
  }
  roles.resize(kept);
  background = lineFace = {};
  dark = false;
  box = BoxPosition::Default;
  floor = speaker = std::nullopt;
}

std::string_view Stage::faceOf(const Character& character) const {
  if (speaker == character.id && !lineFace.empty()) return lineFace;
  const auto role = std::ranges::find(roles, character.id, &Role::character);
  if (role != roles.end() && !role->face.empty()) return role->face;
  return character.faces.empty() ? "" : character.faces.front().name;
}

}  // namespace palaver
