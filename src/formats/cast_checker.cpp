#include "formats/cast_checker.h"

#include "base/spelling.h"

namespace palaver {
namespace {

class CastChecker {
 public:
  CastChecker(Story& story, Diagnostics& diagnostics) : story_(story), diagnostics_(diagnostics) {}

  // A character may be called by its id or by its name, in capitals or not.
  void checkCharacters(const std::vector<CharacterUse>& uses) {
    NameMap listed;
    NameMap inLowerCase;
    for (const auto name : {&Character::id, &Character::name}) {
      for (Index index = 0; index < story_.characters.items.size(); ++index) {
        const Character& character = story_.characters[index];
        if (!character.declared || (character.*name).empty()) continue;
        addName(listed, character.*name, index);
        addName(inLowerCase, lowerCase(character.*name), index);
      }
    }
    if (listed.empty()) return;
    std::vector<Index> meant;
    for (const Character& character : story_.characters.items) {
      const Index exact = findName(listed, character.id);
      meant.push_back(exact != kNone ? exact : findName(inLowerCase, lowerCase(character.id)));
    }
    for (const CharacterUse& use : uses) {
      const std::string_view id = story_.characters[use.character].id;
      if (id.empty() || meant[use.character] != kNone) continue;
      const std::string_view suggestion = diagnostics_.suggest(listed, id);
      if (suggestion.empty() && use.dialect != Dialect::Palaver) continue;
      const auto report = use.dialect == Dialect::Yarn ? &Diagnostics::warn : &Diagnostics::error;
      (diagnostics_.*report)("unknown-speaker", use.place, R"({q} is not among the story's "characters".{?})",
                             {id, suggestion});
    }
    for (Index index = 0; index < meant.size(); ++index) meant[index] = meant[index] == kNone ? index : meant[index];
    for (Node& node : story_.nodes) node.speaker = node.speaker < meant.size() ? meant[node.speaker] : node.speaker;
    for (Direction& direction : story_.directions) {
      if (direction.character != kNone) direction.character = meant[direction.character];
    }
  }

  void checkDelivery(const Delivery& delivery) {
    const Index speaker = story_.nodes[delivery.node].speaker;
    if (speaker < story_.characters.items.size()) checkFace(speaker, delivery.face, delivery.facePlace);
    checkAsset(story_.sounds, story_.listsSounds, "sound", delivery.voice, delivery.voicePlace);
  }

  void checkDirection(const Direction& direction) {
    switch (direction.kind) {
      case DirectionKind::Face:
      case DirectionKind::PassingFace: return checkFace(direction.character, direction.name, direction.place);
      case DirectionKind::Background:
        return checkAsset(story_.backgrounds, story_.listsBackgrounds, "background", direction.name, direction.place);
      case DirectionKind::Sound:
        return checkAsset(story_.sounds, story_.listsSounds, "sound", direction.name, direction.place);
      case DirectionKind::Music: return checkTrack(direction.name, direction.place);
      case DirectionKind::Mix: return checkMix(direction.name, direction.place);
      default: return;
    }
  }

 private:
  static std::string lowerCase(std::string_view name) {
    std::string lower(name);
    for (char& c : lower) c = toLower(c);
    return lower;
  }

  static bool isFile(std::string_view name) { return hasAny(name, "."); }

  void checkFace(Index index, std::string_view face, Place place) {
    const Character& character = story_.characters[index];
    if (character.faces.empty() || character.findFace(face) != nullptr) return;
    NearestName nearest(face);
    for (const Face& known : character.faces) nearest.consider(known.name);
    diagnostics_.error(
        "unknown-face", place, "{} has no face {q}.{?}",
        {character.id.empty() ? R"(The list of "portraits")" : quote(character.id), face, nearest.best()});
  }

  void checkAsset(Named<Asset>& assets, bool isListed, std::string_view kind, std::string_view name, Place place) {
    if (name.empty()) return;
    const Index known = assets.find(name);
    if (known != kNone) return;
    if (isFile(name)) {
      const Index added = assets.intern(name);
      assets[added] = {name, resolveUrl(story_, name, place), place};
    } else if (isListed) {
      reportUnknown(assets.names, kind, name, place);
    }
  }

  void checkTrack(std::string_view name, Place place) {
    if (name.empty() || story_.tracks.find(name) != kNone) return;
    if (!isFile(name)) return reportUnknown(story_.tracks.names, "music", name, place);
    const Index added = story_.tracks.intern(name);
    story_.tracks[added].mixes.push_back({{}, resolveUrl(story_, name, place), place});
  }

  void checkMix(std::string_view name, Place place) {
    if (mixes_.empty()) {
      for (const Track& track : story_.tracks.items) {
        for (const Asset& mix : track.mixes) addName(mixes_, mix.name);
      }
    }
    if (findName(mixes_, name) == kNone) reportUnknown(mixes_, "mix", name, place);
  }

  void reportUnknown(const NameMap& names, std::string_view kind, std::string_view name, Place place) {
    diagnostics_.error("unknown-asset", place, "The story lists no {} called {q}.{?}",
                       {kind, name, diagnostics_.suggest(names, name)});
  }

  Story& story_;
  Diagnostics& diagnostics_;
  NameMap mixes_;
};

}  // namespace

std::string_view resolveUrl(Story& story, std::string_view url, Place place) {
  const bool hasScheme = url.find(':') < url.find('/');
  if (url.empty() || url.starts_with('/') || hasScheme) return url;
  const std::string_view file = fileAt(story.files, place).name;
  return story.store.keep(join({file.substr(0, file.find_last_of("/\\") + 1), url}));
}

void checkCast(Story& story, const std::vector<CharacterUse>& uses, Diagnostics& diagnostics) {
  CastChecker checker(story, diagnostics);
  checker.checkCharacters(uses);
  for (const Delivery& delivery : story.deliveries) {
    if (delivery.node != kNone) checker.checkDelivery(delivery);
  }
  for (const Direction& direction : story.directions) checker.checkDirection(direction);
}

}  // namespace palaver
