#include "base/spelling.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.h"

namespace palaver {

size_t editDistance(std::string_view a, std::string_view b, size_t most) {
  constexpr size_t kLongestDifference = 255;
  const auto same = [](char x, char y) { return toLower(x) == toLower(y); };
  for (; !a.empty() && !b.empty() && same(a.front(), b.front()); a.remove_prefix(1)) b.remove_prefix(1);
  for (; !a.empty() && !b.empty() && same(a.back(), b.back()); a.remove_suffix(1)) b.remove_suffix(1);
  const auto [shorter, longer] = std::minmax({a.size(), b.size()});
  if (longer > kLongestDifference || longer - shorter > most) return most + 1;

  std::array<std::array<uint8_t, kLongestDifference + 1>, 3> rows;
  for (size_t j = 0; j <= b.size(); ++j) rows[0][j] = static_cast<uint8_t>(j);
  for (size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& twoAbove = rows[(i + 1) % 3];
    row[0] = static_cast<uint8_t>(i);
    for (size_t j = 1; j <= b.size(); ++j) {
      const int substitution = above[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1);
      int edits = std::min({substitution, above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) edits = std::min(edits, twoAbove[j - 2] + 1);
      row[j] = static_cast<uint8_t>(edits);
    }
  }
  return rows[a.size() % 3][b.size()];
}

NearestName::NearestName(const std::string_view& typed)
    : typed_(typed), distanceToBeat_(std::min<size_t>(3, (typed.size() + 1) / 4) + 1) {}

void NearestName::consider(const std::string_view& name) {
  // Long names are not compared, which bounds the cost of a suggestion.
  if (name.size() > 64 || distanceToBeat_ == 0) return;
  const size_t distance = editDistance(typed_, name, distanceToBeat_ - 1);
  if (distance >= distanceToBeat_) return;
  distanceToBeat_ = distance;
  best_ = name;
}

}  // namespace palaver
