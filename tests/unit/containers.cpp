#include <catch2/catch_test_macros.hpp>

#include <map>
#include <string>
#include <vector>

#include "base/index.h"
#include "base/list.h"
#include "base/random.h"
#include "base/text.h"

using namespace palaver;

TEST_CASE("a List does what a vector does, also with items that point into themselves") {
  Random random{1};
  List<std::string> list;
  std::vector<std::string> vector;
  for (int step = 0; step < 2000; ++step) {
    const uint32_t at = random.below(nextIndex(vector));
    const uint32_t move = vector.empty() ? 0 : random.below(12);
    if (move < 8) {
      list.push_back(std::string(random.below(40), static_cast<char>('a' + (step % 26))));
      vector.push_back(list.back());
    } else if (move == 8) {
      list.erase(&list[at]);
      vector.erase(vector.begin() + at);
    } else if (move == 9) {
      list.erase(list.begin() + (at / 2), list.begin() + at);
      vector.erase(vector.begin() + (at / 2), vector.begin() + at);
    } else if (move == 10) {
      list.resize(at + 3);
      vector.resize(at + 3);
    } else {
      List<std::string> copy = list;
      list = std::move(copy);
    }
    REQUIRE(std::ranges::equal(list, vector));
  }
}

TEST_CASE("a List takes a copy of its own plain item while it grows") {
  List<int> list{7};
  for (int count = 0; count < 100; ++count) list.push_back(list.front());
  CHECK(std::ranges::count(list, 7) == 101);
}

TEST_CASE("a NameIndex does what a map does") {
  Random random{2};
  TextStore store;
  NameIndex index;
  std::map<std::string_view, Index> map;
  for (Index step = 0; step < 5000; ++step) {
    const std::string_view name = store.keep(std::string(random.below(20), 'x') + formatNumber(random.below(20)));
    const auto known = map.find(name);
    REQUIRE(index.find(name) == (known == map.end() ? kNone : known->second));
    if (known == map.end()) {
      REQUIRE(index.add(name, step) == kNone);
      map[name] = step;
    } else if (random.below(2) == 0) {
      REQUIRE(index.add(name, step) == known->second);
    } else {
      index.remove(name);
      map.erase(known);
    }
  }
}

TEST_CASE("only a close name is suggested") {
  NameIndex names;
  for (const char* name : {"give_item", "take_item", "inn"}) names.add(name, 0);
  CHECK(names.nearest("giev_item") == "give_item");
  CHECK(names.nearest("Inn") == "inn");
  CHECK(names.nearest("dance").empty());
  CHECK(names.nearest(std::string(1000, 'a')).empty());
}
