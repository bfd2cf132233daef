#include "tools/asset_check.h"

#include <algorithm>

namespace palaver {
namespace {

class AssetCheck {
 public:
  AssetCheck(const Story& story, Diagnostics& diagnostics) : story_(story), diagnostics_(diagnostics) {}

  void checkNames() {
    for (const Direction& direction : story_.directions) {
      if (direction.kind == DirectionKind::Background)
        checkListed(story_.backgrounds, "backgrounds", direction.name, direction.place);
      if (direction.kind == DirectionKind::Sound) checkListed(story_.sounds, "sounds", direction.name, direction.place);
      if (direction.kind == DirectionKind::Face || direction.kind == DirectionKind::PassingFace) {
        checkFace(direction.character, direction.name, direction.place);
      }
    }
    for (const Delivery& delivery : story_.deliveries) {
      if (delivery.node == kNone) continue;
      checkListed(story_.sounds, "sounds", delivery.voice, delivery.voicePlace);
      checkFace(story_.nodes[delivery.node].speaker, delivery.face, delivery.facePlace);
    }
  }

  std::vector<WantedFile> listFiles() {
    std::vector<Asset> assets = story_.backgrounds.items;
    assets.insert(assets.end(), story_.sounds.items.begin(), story_.sounds.items.end());
    for (const Track& track : story_.tracks.items) assets.insert(assets.end(), track.mixes.begin(), track.mixes.end());
    for (const Character& character : story_.characters.items) {
      assets.insert(assets.end(), {character.sheet, character.blip});
      for (const Face& face : character.faces) assets.push_back({face.name, face.url, face.place});
    }
    std::ranges::stable_sort(assets, {}, &Asset::place);
    std::vector<WantedFile> files;
    PositionFinder finder(story_.files);
    for (const Asset& asset : assets) {
      if (asset.url.empty()) continue;
      const Position at = finder.find(asset.place);
      files.push_back(
          {std::string(asset.url),
           {Severity::Error, "missing-file", std::string(at.file), at.line, at.column,
            join({"There is no file ", asset.url, ". An address starts from the folder of the file that gives it."})}});
    }
    return files;
  }

 private:
  bool isFirstMention(Message parts) { return mentioned_.add(names_.keep(join(parts)), 0) == kNone; }

  void checkListed(const Named<Asset>& assets, std::string_view list, std::string_view name, Place place) {
    if (name.empty() || assets.find(name) != kNone || !isFirstMention({list, ":", name})) return;
    diagnostics_.warn("missing-asset", place,
                      {"No file is given for ", quote(name), ". List it under \"", list, "\"."});
  }

  void checkFace(Index index, std::string_view face, Place place) {
    if (face.empty() || index >= story_.characters.items.size()) return;
    const Character& character = story_.characters[index];
    if (!character.faces.empty() || !character.namePieces.empty() ||
        !isFirstMention({"face:", character.id, ":", face}))
      return;
    diagnostics_.warn(
        "missing-face", place,
        {"No picture is given for the face ", quote(face), ". List it under ",
         character.id.empty() ? R"("portraits")" : join({R"(the "faces" of )", quote(character.id)}), "."});
  }

  const Story& story_;
  Diagnostics& diagnostics_;
  NameIndex mentioned_;
  TextStore names_;
};

}  // namespace

std::vector<WantedFile> checkAssets(const Story& story, Diagnostics& diagnostics) {
  AssetCheck check(story, diagnostics);
  check.checkNames();
  return check.listFiles();
}

}  // namespace palaver
