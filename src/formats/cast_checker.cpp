#include "formats/cast_checker.h"

#include "base/spelling.h"
#include "formats/story_builder.h"

namespace palaver {
namespace {

class CastChecker {
 public:
  explicit CastChecker(StoryBuilder& builder)
      : builder_(builder), story_(builder.story), diagnostics_(builder.diagnostics) {}

  // A character may be called by its id or by its name, in capitals or not.
  void checkCharacters(const std::vector<CharacterUse>& uses) {
    NameMap listed;
    NameMap inLowerCase;
    for (const auto name : {&Character::id, &Character::name}) {
      for (Index index = 0; index < story_.characters.items.size(); ++index) {
        const Character& character = story_.characters[index];
        if (!character.declared || (character.*name).empty()) continue;
        addName(listed, story_.view(character.*name), index);
        addName(inLowerCase, lowerCase(story_.view(character.*name)), index);
      }
    }
    if (listed.empty()) return;
    std::vector<Index> meant;
    for (const Character& character : story_.characters.items) {
      const Index exact = findName(listed, story_.view(character.id));
      meant.push_back(exact != kNone ? exact : findName(inLowerCase, lowerCase(story_.view(character.id))));
    }
    for (const CharacterUse& use : uses) {
      const std::string_view id = story_.view(story_.characters[use.character].id);
      if (id.empty() || meant[use.character] != kNone) continue;
      const std::string_view suggestion = diagnostics_.suggest(listed, id);
      if (suggestion.empty() && use.dialect != Dialect::Palaver) continue;
      diagnostics_.add(use.dialect == Dialect::Yarn ? Severity::Warning : Severity::Error, "unknown-speaker", use.place,
                       R"({q} is not among the story's "characters".{?})", {id, suggestion});
    }
    for (Index index = 0; index < meant.size(); ++index) {
      if (meant[index] == kNone) meant[index] = index;
      story_.characters[index].isOtherSpelling = meant[index] != index;
    }
    for (Node& node : story_.nodes) node.speaker = node.speaker < meant.size() ? meant[node.speaker] : node.speaker;
    for (Direction& direction : story_.directions) {
      if (direction.character != kNone) direction.character = meant[direction.character];
    }
  }

  void checkDelivery(const Delivery& delivery) {
    const Index speaker = story_.nodes[delivery.node].speaker;
    if (speaker < story_.characters.items.size()) checkFace(speaker, story_.view(delivery.face), delivery.facePlace);
    checkAsset(story_.sounds, builder_.listsSounds, "sound", story_.view(delivery.voice), delivery.voicePlace);
  }

  void checkDirection(const Direction& direction) {
    const std::string_view name = story_.view(direction.name);
    switch (direction.kind) {
      case DirectionKind::Face:
      case DirectionKind::PassingFace: return checkFace(direction.character, name, direction.place);
      case DirectionKind::Background:
        return checkAsset(story_.backgrounds, builder_.listsBackgrounds, "background", name, direction.place);
      case DirectionKind::Sound: return checkAsset(story_.sounds, builder_.listsSounds, "sound", name, direction.place);
      case DirectionKind::Music: return checkTrack(name, direction.place);
      case DirectionKind::Mix: return checkMix(name, direction.place);
      default: return;
    }
  }

 private:
  static std::string lowerCase(const std::string_view& name) {
    std::string lower(name);
    for (char& c : lower) c = toLower(c);
    return lower;
  }

  static bool isFile(const std::string_view& name) { return hasAny(name, "."); }

  void checkFace(Index index, const std::string_view& face, Place place) {
    const Character& character = story_.characters[index];
    if (character.faces.empty() || story_.findFace(character, face) != nullptr) return;
    NearestName nearest(face);
    for (const Face& known : character.faces.of(story_.faces)) nearest.consider(story_.view(known.name));
    diagnostics_.error(
        "unknown-face", place, "{} has no face {q}.{?}",
        {character.id.empty() ? R"(The list of "portraits")" : quote(story_.view(character.id)), face, nearest.best()});
  }

  void checkAsset(Named<Asset>& assets, bool isListed, const std::string_view& kind, const std::string_view& name,
                  Place place) {
    if (name.empty()) return;
    const Index known = assets.find(name);
    if (known != kNone) return;
    if (isFile(name)) {
      Asset& added = builder_.named(assets, name);
      added.url = resolveUrl(story_, name, place);
      added.place = place;
    } else if (isListed) {
      reportUnknown(assets.names, kind, name, place);
    }
  }

  void checkTrack(const std::string_view& name, Place place) {
    if (name.empty() || story_.tracks.find(name) != kNone) return;
    if (!isFile(name)) return reportUnknown(story_.tracks.names, "music", name, place);
    StoryBuilder::append(builder_.named(story_.tracks, name).mixes, story_.mixes,
                         {{}, resolveUrl(story_, name, place), place});
  }

  void checkMix(const std::string_view& name, Place place) {
    if (mixes_.empty()) {
      for (const Asset& mix : story_.mixes) addName(mixes_, story_.view(mix.name));
    }
    if (findName(mixes_, name) == kNone) reportUnknown(mixes_, "mix", name, place);
  }

  void reportUnknown(const NameMap& names, const std::string_view& kind, const std::string_view& name, Place place) {
    diagnostics_.error("unknown-asset", place, "The story lists no {} called {q}.{?}",
                       {kind, name, diagnostics_.suggest(names, name)});
  }

  StoryBuilder& builder_;
  Story& story_;
  Diagnostics& diagnostics_;
  NameMap mixes_;
};

}  // namespace

StringRef resolveUrl(Story& story, const std::string_view& url, Place place) {
  const bool hasScheme = url.find(':') < url.find('/');
  if (url.empty() || url.starts_with('/') || hasScheme) return story.pool.add(url);
  const std::string_view file = story.sources.fileAt(place);
  return story.pool.add(join({file.substr(0, file.find_last_of("/\\") + 1), url}));
}

void checkCast(StoryBuilder& builder, const std::vector<CharacterUse>& uses) {
  const Story& story = builder.story;
  CastChecker checker(builder);
  checker.checkCharacters(uses);
  for (const Delivery& delivery : story.deliveries) {
    if (delivery.node != kNone) checker.checkDelivery(delivery);
  }
  for (const Direction& direction : story.directions) checker.checkDirection(direction);
}

}  // namespace palaver
