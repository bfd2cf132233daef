#pragma once

#include <string_view>

#include "story/story.h"

namespace palaver {

struct AssetList {
  std::vector<std::string_view> images;
  std::vector<std::string_view> sounds;
};

// The addresses that play from these nodes may soon need, whichever way it goes, nearest first. It adds the nodes that
// it looks at to the list.
AssetList assetsAhead(const Story& story, std::vector<Index>& nodes);

}  // namespace palaver
