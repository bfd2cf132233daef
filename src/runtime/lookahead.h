#pragma once

#include <string_view>
#include <vector>

#include "story/story.h"

namespace palaver {

struct AssetList {
  std::vector<std::string_view> images;
  std::vector<std::string_view> sounds;
};

// The addresses that play from these nodes may soon need, whichever way it goes, nearest first.
AssetList assetsAhead(const Story& story, std::vector<Index> nodes);

}  // namespace palaver
