#include "runtime/save/saved_stage.h"

namespace palaver {
namespace {

Stage::Role readRole(const JsonField& saved, TextStore& store) {
  Stage::Role role{store.keep(saved.name())};
  for (JsonField& field : saved.members()) {
    if (field.is("side")) role.side = field.oneOf(kSideNames);
    if (field.is("face")) role.face = store.keep(field.string());
    if (field.is("passing")) role.faceIsPassing = field.boolean();
    if (field.is("left")) role.hasLeft = field.boolean();
  }
  return role;
}

}  // namespace

void writeStage(const Stage& stage, JsonOutput& json) {
  JsonObject saved(json);
  saved.add("roles", [&](JsonOutput& /*json*/) {
    JsonObject roles(json);
    for (const Stage::Role& role : stage.roles) {
      JsonObject(roles.key(role.character))
          .add("side", wordFor(kSideNames, role.side))
          .add("face", role.face)
          .add("passing", role.faceIsPassing)
          .add("left", role.hasLeft);
    }
  });
  saved.add("background", stage.background).add("dark", stage.dark).add("box", wordFor(kBoxPositionNames, stage.box));
  if (stage.floor) saved.add("floor", *stage.floor);
  if (stage.speaker) saved.add("speaker", *stage.speaker).add("lineFace", stage.lineFace);
  saved.add("music", stage.music).add("mix", stage.mix).add("musicPaused", stage.musicPaused);
}

Stage readStage(const JsonField& saved, TextStore& store) {
  Stage stage;
  for (JsonField& field : saved.members()) {
    if (field.is("roles")) {
      for (JsonField& role : field.members()) stage.roles.push_back(readRole(role, store));
    }
    if (field.is("background")) stage.background = store.keep(field.string());
    if (field.is("dark")) stage.dark = field.boolean();
    if (field.is("box")) stage.box = field.oneOf(kBoxPositionNames);
    if (field.is("floor")) stage.floor = store.keep(field.string());
    if (field.is("speaker")) stage.speaker = store.keep(field.string());
    if (field.is("lineFace")) stage.lineFace = store.keep(field.string());
    if (field.is("music")) stage.music = store.keep(field.string());
    if (field.is("mix")) stage.mix = store.keep(field.string());
    if (field.is("musicPaused")) stage.musicPaused = field.boolean();
  }
  return stage;
}

}  // namespace palaver
