#include "formats/speech/cast_reader.h"

#include "formats/text_parser.h"

namespace palaver {
namespace {

constexpr int32_t kMostCells = 1024;

Asset readAsset(std::string_view name, const JsonField& field, StoryBuilder& builder) {
  return {name, resolveUrl(builder.story, field.string(), field.value.place()), field.value.place()};
}

// Calls `read` with each member of an object, or with each item of a list under its number.
template <typename Read>
void forEachEntry(const JsonField& field, StoryBuilder& builder, Read read) {
  if (!field.value.is(JsonType::Array)) {
    for (const auto member : field.members()) read(member.key.string(), JsonField(member, builder.diagnostics));
  }
  double number = 0;
  for (const JsonValue item : field.value.items())
    read(builder.story.store.keep(formatNumber(number++)), field.withValue(item));
}

void readAssets(const JsonField& field, Named<Asset>& assets, StoryBuilder& builder) {
  forEachEntry(field, builder, [&](std::string_view name, const JsonField& entry) {
    const Index index = assets.intern(name);
    assets[index] = readAsset(name, entry, builder);
  });
}

void readFaces(const JsonField& field, Character& character, StoryBuilder& builder) {
  forEachEntry(field, builder, [&](std::string_view name, const JsonField& entry) {
    Face& face = character.faces.emplace_back(Face{.name = name, .place = entry.value.place()});
    if (entry.value.is(JsonType::Number)) {
      face.cell = entry.integer(0, (kMostCells * kMostCells) - 1);
    } else {
      face.url = readAsset(name, entry, builder).url;
    }
  });
}

void readSheet(const JsonField& sheet, Character& character, StoryBuilder& builder) {
  for (const auto member : sheet.members()) {
    JsonField field(member, builder.diagnostics);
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
  constexpr std::string_view kWaves = "triangle, sine, square, sawtooth";
  if (blip.value.is(JsonType::String)) {
    character.blip = readAsset({}, blip, builder);
    return;
  }
  character.pitch = 220;
  character.wave = wordAt(kWaves, 0);
  for (const auto member : blip.members()) {
    JsonField field(member, builder.diagnostics);
    if (field.is("pitch")) {
      character.pitch = field.integer(20, 4000);
    } else if (field.is("wave")) {
      character.wave = wordAt(kWaves, field.oneOf(kWaves));
    } else {
      field.ignore();
    }
  }
}

void checkCells(const Character& character, Diagnostics& diagnostics) {
  for (const Face& face : character.faces) {
    if (!face.url.empty() || (!character.sheet.url.empty() && face.cell < character.columns * character.rows)) continue;
    diagnostics.error("unknown-face", face.place,
                      {R"(A face is an image's address, or a cell of the "sheet" from 0.)"});
  }
}

void readCharacter(const JsonField& entry, StoryBuilder& builder) {
  Character character{.id = entry.name(), .name = entry.name(), .declared = true};
  for (const auto member : entry.members()) {
    JsonField field(member, builder.diagnostics);
    if (field.is("name")) {
      character.name = field.string();
      if (character.name.find('{') != std::string_view::npos)
        character.namePieces = readPieces(Scanner(field.value), builder);
    } else if (field.is("color")) {
      character.color = field.value.string();
      if (!isColor(character.color)) field.reject("a colour such as teal or #c04040");
    } else if (field.is("side")) {
      character.side = static_cast<Side>(field.oneOf(kSideNames));
    } else if (field.is("facing")) {
      character.facesLeft = field.oneOf("right, left") == 1;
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
  checkCells(character, builder.diagnostics);
  Character& listed = builder.story.characters[builder.story.characters.intern(character.id)];
  if (listed.declared) {
    builder.diagnostics.error("duplicate-key", entry.keyPlace(),
                              {"The character ", quote(character.id), " is listed twice."});
  }
  listed = std::move(character);
}

void readTrack(const JsonField& entry, StoryBuilder& builder) {
  std::vector<Asset>& mixes = builder.story.tracks[builder.story.tracks.intern(entry.name())].mixes;
  if (entry.value.size() == 0 || !entry.value.is(JsonType::Object))
    return mixes.push_back(readAsset({}, entry, builder));
  for (const auto member : entry.members()) {
    mixes.push_back(readAsset(member.key.string(), JsonField(member, builder.diagnostics), builder));
  }
}

}  // namespace

bool readCastKey(JsonField& field, StoryBuilder& builder) {
  Story& story = builder.story;
  if (field.is("characters")) {
    for (const auto member : field.members()) readCharacter(JsonField(member, builder.diagnostics), builder);
  } else if (field.is("portraits")) {
    Character& nameless = story.characters[story.characters.intern("")];
    readFaces(field, nameless, builder);
    checkCells(nameless, builder.diagnostics);
  } else if (field.is("backgrounds")) {
    story.listsBackgrounds = true;
    readAssets(field, story.backgrounds, builder);
  } else if (field.is("sounds")) {
    story.listsSounds = true;
    readAssets(field, story.sounds, builder);
  } else if (field.is("music")) {
    for (const auto member : field.members()) readTrack(JsonField(member, builder.diagnostics), builder);
  } else {
    return false;
  }
  return true;
}

}  // namespace palaver
