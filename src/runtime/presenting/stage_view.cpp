#include "runtime/presenting/stage_view.h"

namespace palaver {

Portrait portraitOf(const Story& story, const Character& character, const std::string_view& name) {
  const Face* face = story.findFace(character, name);
  if (face == nullptr) return {};
  if (!face->url.empty()) return {story.view(face->url)};
  return {story.view(character.sheet.url), face->cell % character.columns, face->cell / character.columns,
          character.columns, character.rows};
}

AssetView assetOf(const Story& story, const Named<Asset>& assets, const std::string_view& name) {
  const Index index = assets.find(name);
  return {name, index == kNone ? "" : story.view(assets[index].url)};
}

StageView viewOf(const Stage& stage, const Story& story) {
  const Stage::Scene& scene = stage.scene;
  StageView view{.background = scene.background,
                 .backgroundUrl = assetOf(story, story.backgrounds, scene.background).url,
                 .dark = scene.dark,
                 .box = scene.box,
                 .music = scene.music,
                 .musicPaused = scene.musicPaused};
  if (const Index track = story.tracks.find(scene.music); track != kNone) {
    const Asset* mix = story.findMix(story.tracks[track], scene.mix);
    if (mix == nullptr) mix = story.findMix(story.tracks[track], "");
    view.mix = story.view(mix->name);
    view.musicUrl = story.view(mix->url);
  }
  for (const auto [id, side] : scene.actors) {
    const Index index = story.characters.find(id);
    if (index == kNone) continue;
    const Character& character = story.characters[index];
    std::string_view face = stage.faceOf(character, story);
    // A save may hold a face that the writer has since removed.
    if (!character.faces.empty() && story.findFace(character, face) == nullptr)
      face = story.view(story.findFace(character, "")->name);
    view.actors.push_back({.id = story.view(character.id),
                           .side = side,
                           .face = face,
                           .portrait = portraitOf(story, character, face),
                           .mirrored = side == (character.facesLeft ? Side::Left : Side::Right),
                           .speaking = scene.speaker == id});
  }
  return view;
}

}  // namespace palaver
