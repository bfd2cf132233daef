#include "base/spelling.h"

#include <array>

#include "base/random.h"
#include "support.h"

namespace palaver::test {
namespace {

// The whole table, as a textbook has it.
size_t distanceByTable(const std::vector<uint32_t>& a, const std::vector<uint32_t>& b) {
  std::vector<std::vector<size_t>> table(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      table[i][j] =
          std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

}  // namespace

TEST_CASE("the edit distance counts characters, in any alphabet") {
  // The last bytes of the second and the third share their seven lowest bits.
  constexpr std::array<std::string_view, 5> kCharacters{"a", ")", "é", "剣", "👩"};
  Random random{7};
  for (int round = 0; round < 2000; ++round) {
    std::array<std::vector<uint32_t>, 2> numbers;
    std::array<std::string, 2> texts;
    for (size_t side = 0; side < 2; ++side) {
      for (auto left = random.below(round % 2 == 0 ? 6 : 65); left > 0; --left)
        texts[side] += kCharacters[numbers[side].emplace_back(random.below(kCharacters.size()))];
    }
    REQUIRE(editDistance(texts[0], texts[1]) == distanceByTable(numbers[0], numbers[1]));
  }
}

}  // namespace palaver::test
