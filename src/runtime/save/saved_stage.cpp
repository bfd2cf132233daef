#include "runtime/save/saved_stage.h"

namespace palaver {
namespace {

Stage::Role readRole(const JsonField& saved, TextStore& store) {
  Stage::Role role{store.keep(saved.name())};
  for (JsonField& field : saved.members()) {
    if (field.is("side")) role.side = static_cast<Side>(field.oneOf(kSideNames));
    if (field.is("face")) role.face = store.keep(field.string());
    if (field.is("passing")) role.faceIsPassing = field.boolean();
    if (field.is("left")) role.hasLeft = field.boolean();
  }
  return role;
}

}  // namespace

void writeStage(const Stage& stage, JsonWriter& json) {
  json.beginObject().key("roles").beginObject();
  for (const Stage::Role& role : stage.roles) {
    json.key(role.character).beginObject().key("side").string(wordAt(kSideNames, static_cast<size_t>(role.side)));
    json.key("face").string(role.face).key("passing").boolean(role.faceIsPassing);
    json.key("left").boolean(role.hasLeft).endObject();
  }
  json.endObject().key("background").string(stage.background).key("dark").boolean(stage.dark);
  json.key("box").string(wordAt(kBoxPositionNames, static_cast<size_t>(stage.box)));
  if (stage.floor) json.key("floor").string(*stage.floor);
  if (stage.speaker) json.key("speaker").string(*stage.speaker).key("lineFace").string(stage.lineFace);
  json.key("music").string(stage.music).key("mix").string(stage.mix);
  json.key("musicPaused").boolean(stage.musicPaused).endObject();
}

Stage readStage(const JsonField& saved, TextStore& store) {
  Stage stage;
  for (JsonField& field : saved.members()) {
    if (field.is("roles")) {
      for (JsonField& role : field.members()) stage.roles.push_back(readRole(role, store));
    }
    if (field.is("background")) stage.background = store.keep(field.string());
    if (field.is("dark")) stage.dark = field.boolean();
    if (field.is("box")) stage.box = static_cast<BoxPosition>(field.oneOf(kBoxPositionNames));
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
