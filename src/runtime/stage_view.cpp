#include "runtime/stage_view.h"

namespace palaver {

Portrait portraitOf(const Character& character, std::string_view name) {
  const Face* face = character.findFace(name);
  if (face == nullptr) return {};
  if (!face->url.empty()) return {face->url};
  return {character.sheet.url, face->cell % character.columns, face->cell / character.columns, character.columns,
          character.rows};
}

std::string_view urlOf(const Named<Asset>& assets, std::string_view name) {
  const Index index = assets.find(name);
  return index == kNone ? "" : assets[index].url;
}

StageView viewOf(const Stage& stage, const Story& story) {
  StageView view{.background = stage.background,
                 .backgroundUrl = urlOf(story.backgrounds, stage.background),
                 .dark = stage.dark,
                 .box = stage.box,
                 .music = stage.music,
                 .musicPaused = stage.musicPaused};
  if (const Index track = story.tracks.find(stage.music); track != kNone) {
    const Asset* mix = story.tracks[track].findMix(stage.mix);
    if (mix == nullptr) mix = story.tracks[track].findMix("");
    view.mix = mix->name;
    view.musicUrl = mix->url;
  }
  for (const Stage::Role& role : stage.roles) {
    const Index index = story.characters.find(role.character);
    if (role.side == Side::None || index == kNone) continue;
    const Character& character = story.characters[index];
    // A save may hold a face that the writer has since removed.
    const bool hasFace = character.faces.empty() || character.findFace(stage.faceOf(character)) != nullptr;
    const std::string_view face = hasFace ? stage.faceOf(character) : character.faces.front().name;
    view.actors.push_back({.id = character.id,
                           .side = role.side,
                           .face = face,
                           .portrait = portraitOf(character, face),
                           .mirrored = role.side == (character.facesLeft ? Side::Left : Side::Right),
                           .speaking = stage.speaker == character.id});
  }
  return view;
}

}  // namespace palaver
