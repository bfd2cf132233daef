#include <map>
#include <vector>

#include "support.h"
#include "tools/checker.h"
#include "tools/playtest/rows.h"

namespace palaver::test {

TEST_CASE("Rows give equal rows one number, and tell how any two differ") {
  for (const Index width : {1U, 16U, 17U, 256U, 257U, 5000U}) {
    Rows rows(width);
    Random random{width};
    std::map<Index, std::vector<Rows::Cell>> cellsOf{{0, std::vector<Rows::Cell>(width)}};
    std::map<std::vector<Rows::Cell>, Index> numberOf{{cellsOf[0], 0}};
    Index row = 0;
    for (int step = 0; step < 200; ++step) {
      std::vector<Rows::Cell> cells = cellsOf[row];
      std::vector<Rows::Change> changes;
      for (const Index column : {0U, width / 2, width - 1}) {
        cells[column] = random.below(3);
        if (!changes.empty() && changes.back().column == column) changes.pop_back();
        changes.push_back({column, cells[column]});
      }
      std::vector<Rows::Cell> patched = cellsOf[row];
      const Index next = rows.changed(row, changes);
      rows.compare(row, next,
                   [&](Index column, Rows::Cell /*before*/, Rows::Cell after) { patched.at(column) = after; });
      REQUIRE((patched == cells));
      REQUIRE(rows.at(next, width / 2) == cells[width / 2]);
      REQUIRE(numberOf.try_emplace(cells, next).first->second == next);
      REQUIRE((cellsOf.try_emplace(next, cells).first->second == cells));
      row = next;
    }
  }
}

// The JavaScript tests go into what is found. This takes the search, guided play and the proofs through the sanitizers.
TEST_CASE("The playtester finds a fault and a trap whether or not its search finishes") {
  std::string text = R"json({ "start": "hub", "variables": { "coins": 2, "name": "", "rain": false },
    "host": { "variables": { "rain": true } },
    "elements": {
      "hub": { "npc": "Well?", "character": {
        "spend": { "text": "Spend", "if": "$coins > 0", "set": "$coins -= 1", "followup": "hub" },
        "share": { "text": "Share", "set": "$name = string(6 / $coins)", "followup": "hub" },
        "chat": { "text": "Chat", "if": "$rain or $name == '3'", "call": { "element": "chat" }, "followup": "hub" },
        "bet": { "text": "Bet", "branch": [{ "if": "dice(6) == 6", "followup": "cell" }] } } },
      "chat": { "pick": "least-recent", "from": {
        "one": { "npc": "One", "set": "$coins = 1" }, "two": { "npc": "Two", "nextStart": "hub" } } },
      "cell": { "npc": "Stay.", "followup": "cell" } } })json";
  for (const bool allowsDebts : {false, true}) {
    // The coins then have no end of values.
    if (allowsDebts) text.replace(text.find("> 0"), 3, "< 9");
    const CheckReport report = check(load(text), PlaytestOptions{.moves = 100'000});
    std::string codes;
    for (const Finding& finding : report.findings) codes += fill("{} ", {finding.diagnostic.code});
    CHECK(codes == "invalid-number trap ");
    CHECK(report.playtest.value_or(Playtest{}).coverage == Playtest::Coverage::Complete);
  }
}

}  // namespace palaver::test
