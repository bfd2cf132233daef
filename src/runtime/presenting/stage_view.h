#pragma once

#include <string_view>

#include "runtime/state/stage.h"

namespace palaver {

// An image or a sound, as an event names it. Its address is empty if the story gives none.
struct AssetView {
  std::string_view name;
  std::string_view url;
};

struct Portrait {
  std::string_view url;
  // A cell of a sheet. A whole image is the one cell of its own.
  uint32_t column = 0;
  uint32_t row = 0;
  uint32_t columns = 1;
  uint32_t rows = 1;

  bool operator==(const Portrait&) const = default;
};

struct Actor {
  std::string_view id;
  Side side = Side::Left;
  std::string_view face;
  Portrait portrait;
  bool mirrored = false;
  bool speaking = false;

  bool operator==(const Actor&) const = default;
};

// The stage as it is to be drawn and heard, with every name looked up.
struct StageView {
  std::vector<Actor> actors;
  std::string_view background;
  std::string_view backgroundUrl;
  bool dark = false;
  BoxPosition box = BoxPosition::Default;
  std::string_view music;
  std::string_view mix;
  std::string_view musicUrl;
  bool musicPaused = false;

  bool operator==(const StageView&) const = default;
};

StageView viewOf(const Stage& stage, const Story& story);
// Its address is empty if the character has no such face.
Portrait portraitOf(const Story& story, const Character& character, const std::string_view& face);
AssetView assetOf(const Story& story, const Named<Asset>& assets, const std::string_view& name);

}  // namespace palaver
