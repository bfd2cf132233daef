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
    for (const Track& track : story_.tracks.items)
      std::ranges::copy(track.mixes.of(story_.mixes), std::back_inserter(assets));
    for (const Character& character : story_.characters.items) {
      assets.push_back(character.sheet);
      assets.push_back(character.blip);
      for (const Face& face : character.faces.of(story_.faces)) assets.push_back({face.name, face.url, face.place});
    }
    std::ranges::stable_sort(assets, {}, &Asset::place);
    std::vector<WantedFile> files;

    for (const Asset& asset : assets) {
      if (asset.url.empty()) continue;
      const std::string_view url = story_.view(asset.url);
      files.push_back(
          {std::string(url),
           errorAt(story_, "missing-file", asset.place,
                   "There is no file {}. An address starts from the folder of the file that gives it.", {url})});
    }
    return files;
  }

 private:
  bool isFirstMention(Parts parts) { return addName(mentioned_, join(parts)) == kNone; }

  void checkListed(const Named<Asset>& assets, std::string_view list, StringRef named, Place place) {
    const std::string_view name = story_.view(named);
    if (name.empty() || assets.find(name) != kNone || !isFirstMention({list, ":", name})) return;
    diagnostics_.warn("missing-asset", place, R"(No file is given for {q}. List it under "{}".)", {name, list});
  }

  void checkFace(Index index, StringRef named, Place place) {
    const std::string_view face = story_.view(named);
    if (face.empty() || index >= story_.characters.items.size()) return;
    const Character& character = story_.characters[index];
    const std::string_view id = story_.view(character.id);
    if (!character.faces.empty() || !character.namePieces.empty() || !isFirstMention({"face:", id, ":", face})) return;
    diagnostics_.warn("missing-face", place, "No picture is given for the face {q}. List it under {}.",
                      {face, id.empty() ? R"("portraits")" : fill(R"(the "faces" of {q})", {id})});
  }

  const Story& story_;
  Diagnostics& diagnostics_;
  NameMap mentioned_;
};

}  // namespace

std::vector<WantedFile> checkAssets(const Story& story, Diagnostics& diagnostics) {
  AssetCheck check(story, diagnostics);
  check.checkNames();
  return check.listFiles();
}

}  // namespace palaver
