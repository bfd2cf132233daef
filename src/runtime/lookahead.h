#pragma once

#include <string_view>

#include "story/story.h"

namespace palaver {

struct AssetList {
  List<std::string_view> images;
  List<std::string_view> sounds;
};

// The addresses that play from these nodes may soon need, whichever way it goes, nearest first. It adds the nodes that
// it looks at to the list.
AssetList assetsAhead(const Story& story, List<Index>& nodes);

}  // namespace palaver
