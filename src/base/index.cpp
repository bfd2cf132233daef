#include "base/index.h"

#include <algorithm>

namespace palaver {

bool contains(const std::vector<Index>& indexes, Index index) {
  return std::ranges::find(indexes, index) != indexes.end();
}

void addOnce(Index index, std::vector<Index>& indexes) {
  if (!contains(indexes, index)) indexes.push_back(index);
}

bool takeOut(Index index, std::vector<Index>& indexes) { return std::erase(indexes, index) > 0; }

}  // namespace palaver
