#include "base/names.h"

#include <catch2/catch_test_macros.hpp>

using namespace palaver;

TEST_CASE("only a close name is suggested") {
  NameMap names;
  for (const char* name : {"give_item", "take_item", "inn"}) addName(names, name);
  CHECK(nearestName(names, "giev_item") == "give_item");
  CHECK(nearestName(names, "Inn") == "inn");
  CHECK(nearestName(names, "dance").empty());
  CHECK(nearestName(names, std::string(1000, 'a')).empty());
}
