#include "formats/speech/cast_reader.h"

#include "formats/text_parser.h"

namespace palaver {
namespace {

constexpr int32_t kMostCells = 1024;
constexpr Keywords<bool, 2> kFacesLeft{{{"right", false}, {"left", true}}};

Asset readAsset(const std::string_view& name, const JsonField& field, StoryBuilder& builder) {
  return {builder.keep(name), resolveUrl(builder.story, field.string(), field.value.place()), field.value.place()};
}

// An object's members, or a list's items, which go by their numbers.
JsonFields entriesOf(const JsonField& field) {
  return field.value.is(JsonType::Array) ? field.items() : field.members();
}

std::string nameOf(const JsonField& entry, const JsonField& owner, uint32_t number) {
  return owner.value.is(JsonType::Array) ? formatNumber(number) : std::string(entry.name());
}

void readAssets(const JsonField& field, Named<Asset>& assets, StoryBuilder& builder) {
  uint32_t number = 0;
  for (const JsonField& entry : entriesOf(field)) {
    const std::string name = nameOf(entry, field, number++);
    builder.named(assets, name) = readAsset(name, entry, builder);
  }
}

void readFaces(const JsonField& field, Character& character, StoryBuilder& builder) {
  uint32_t number = 0;
  for (const JsonField& entry : entriesOf(field)) {
    Face face{.name = builder.keep(nameOf(entry, field, number++)), .place = entry.value.place()};
    if (entry.value.is(JsonType::Number)) {
      face.cell = entry.integer(0, (kMostCells * kMostCells) - 1);
    } else {
      face.url = readAsset({}, entry, builder).url;
    }
    StoryBuilder::append(character.faces, builder.story.faces, face);
  }
}

void readSheet(const JsonField& sheet, Character& character, StoryBuilder& builder) {
  for (JsonField& field : sheet.members()) {
    if (field.is("image")) {
      character.sheet = readAsset({}, field, builder);
    } else if (field.is("columns")) {
      character.columns = field.integer(1, kMostCells);
    } else if (field.is("rows")) {
      character.rows = field.integer(1, kMostCells);
    } else {
      field.ignore();
    }
  }
}

void readBlip(const JsonField& blip, Character& character, StoryBuilder& builder) {
  if (blip.value.is(JsonType::String)) {
    character.blip = readAsset({}, blip, builder);
    return;
  }
  character.pitch = 220;

  for (JsonField& field : blip.members()) {
    if (field.is("pitch")) {
      character.pitch = field.integer(20, 4000);
    } else if (field.is("wave")) {
      character.wave = field.oneOf(kWaveNames);
    } else {
      field.ignore();
    }
  }
}

void checkCells(const Character& character, StoryBuilder& builder) {
  for (const Face& face : character.faces.of(builder.story.faces)) {
    if (!face.url.empty() || (!character.sheet.url.empty() && face.cell < character.columns * character.rows)) continue;
    builder.diagnostics.error("unknown-face", face.place,
                              R"(A face is an image's address, or a cell of the "sheet" from 0.)");
  }
}

void readCharacter(const JsonField& entry, StoryBuilder& builder) {
  Character& character = builder.named(builder.story.characters, entry.name());
  if (std::exchange(character.declared, true)) {
    return builder.diagnostics.error("duplicate-key", entry.keyPlace(), "The character {q} is listed twice.",
                                     {entry.name()});
  }
  character.name = character.id;
  for (JsonField& field : entry.members()) {
    if (field.is("name")) {
      character.name = builder.keep(field.string());
      if (hasAny(field.value.string(), "{"))
        character.namePieces = readPieces(Scanner(field.value), character.name, builder);
    } else if (field.is("color")) {
      character.color = builder.keep(field.value.string());
      if (!isColor(field.value.string())) field.reject("a colour such as teal or #c04040");
    } else if (field.is("side")) {
      character.side = field.oneOf(kSideNames);
    } else if (field.is("facing")) {
      character.facesLeft = field.oneOf(kFacesLeft);
    } else if (field.is("faces")) {
      readFaces(field, character, builder);
    } else if (field.is("sheet")) {
      readSheet(field, character, builder);
    } else if (field.is("blip")) {
      readBlip(field, character, builder);
    } else {
      field.ignore();
    }
  }
  checkCells(character, builder);
}

void readTrack(const JsonField& entry, StoryBuilder& builder) {
  Range& mixes = builder.named(builder.story.tracks, entry.name()).mixes;
  if (entry.value.size() == 0 || !entry.value.is(JsonType::Object))
    return StoryBuilder::append(mixes, builder.story.mixes, readAsset({}, entry, builder));
  for (const JsonField& mix : entry.members())
    StoryBuilder::append(mixes, builder.story.mixes, readAsset(mix.name(), mix, builder));
}

}  // namespace

bool readCastKey(JsonField& field, StoryBuilder& builder) {
  Story& story = builder.story;
  if (field.is("characters")) {
    for (JsonField& member : field.members()) readCharacter(member, builder);
  } else if (field.is("portraits")) {
    Character& nameless = story.characters[builder.namelessCharacter()];
    readFaces(field, nameless, builder);
    checkCells(nameless, builder);
  } else if (field.is("backgrounds")) {
    builder.listsBackgrounds = true;
    readAssets(field, story.backgrounds, builder);
  } else if (field.is("sounds")) {
    builder.listsSounds = true;
    readAssets(field, story.sounds, builder);
  } else if (field.is("music")) {
    for (JsonField& member : field.members()) readTrack(member, builder);
  } else {
    return false;
  }
  return true;
}

}  // namespace palaver
