#include "runtime/saving/saved_stage.h"

#include <utility>

namespace palaver {
namespace {

void writeRoles(JsonOutput& json, const Stage& stage) {
  JsonObject roles(json);
  NameMap written;
  const auto writeRole = [&](const std::string_view& character) {
    if (addName(written, character) != kNone) return;
    const Stage::Role role = stage.roleOf(character);
    const std::string_view passing = stage.passingFaceOf(character);
    JsonObject saved(roles.key(character));
    saved.add("side", wordFor(kSideNames, stage.sideOf(character))).add("face", passing.empty() ? role.face : passing);
    saved.add("passing", !passing.empty()).add("left", role.hasLeft);
  };
  for (const Stage::Placement& actor : stage.scene.actors) writeRole(actor.character);
  for (const Stage::PassingFace& passing : stage.scene.passingFaces) writeRole(passing.character);
  for (const auto& [character, role] : stage.roles()) writeRole(character);
}

void readRole(const JsonField& saved, Stage& stage, TextStore& store) {
  const std::string_view character = store.keep(saved.name());
  Stage::Role role;
  bool isPassing = false;
  for (JsonField& field : saved.members()) {
    if (field.is("side")) stage.place(character, field.oneOf(kSideNames));
    if (field.is("face")) role.face = store.keep(field.string());
    if (field.is("passing")) isPassing = field.boolean();
    if (field.is("left")) role.hasLeft = field.boolean();
  }
  if (isPassing && !role.face.empty()) stage.scene.passingFaces.push_back({character, std::exchange(role.face, {})});
  stage.setRole(character, role);
}

}  // namespace

void writeStage(const Stage& stage, JsonOutput& json) {
  const Stage::Scene& scene = stage.scene;
  JsonObject saved(json);
  writeRoles(saved.key("roles"), stage);
  saved.add("background", scene.background).add("dark", scene.dark).add("box", wordFor(kBoxPositionNames, scene.box));
  if (scene.defaultSpeaker) saved.add("floor", *scene.defaultSpeaker);
  if (scene.speaker) saved.add("speaker", *scene.speaker).add("lineFace", scene.lineFace);
  saved.add("music", scene.music).add("mix", scene.mix).add("musicPaused", scene.musicPaused);
}

void readStage(const JsonField& saved, Stage& stage, TextStore& store) {
  Stage::Scene& scene = stage.scene;
  for (JsonField& field : saved.members()) {
    if (field.is("roles")) {
      for (const JsonField& role : field.members()) readRole(role, stage, store);
    }
    if (field.is("background")) scene.background = store.keep(field.string());
    if (field.is("dark")) scene.dark = field.boolean();
    if (field.is("box")) scene.box = field.oneOf(kBoxPositionNames);
    if (field.is("floor")) scene.defaultSpeaker = store.keep(field.string());
    if (field.is("speaker")) scene.speaker = store.keep(field.string());
    if (field.is("lineFace")) scene.lineFace = store.keep(field.string());
    if (field.is("music")) scene.music = store.keep(field.string());
    if (field.is("mix")) scene.mix = store.keep(field.string());
    if (field.is("musicPaused")) scene.musicPaused = field.boolean();
  }
}

}  // namespace palaver
