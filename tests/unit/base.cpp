#include "support.h"

namespace palaver::test {

TEST_CASE("UTF-16 lengths hold wherever a character falls in a word") {
  for (size_t padding = 0; padding < 17; ++padding) {
    CHECK(utf16Length(std::string(padding, 'a') + "é語👩x") == padding + 5);
  }
}

TEST_CASE("invalid UTF-8 is found at its first byte") {
  for (size_t padding = 0; padding < 17; ++padding) {
    const std::string start = std::string(padding, 'a') + "é";
    CHECK(findInvalidUtf8(start + "👩 and more text") == std::string_view::npos);
    for (const char* bad : {"\xE9 more text", "\xC0\x80", "\xED\xA0\x80", "\xF0\x9F\x91", "\x80", "\xF5\x80\x80\x80"}) {
      CHECK(findInvalidUtf8(start + bad) == start.size());
    }
  }
}

TEST_CASE("numbers print as a writer would type them") {
  CHECK(formatNumber(5) == "5");
  CHECK(formatNumber(-0.0) == "0");
  CHECK(formatNumber(-45.1) == "-45.1");
  CHECK(formatNumber(1798761600000) == "1798761600000");
}

TEST_CASE("only a close name is suggested") {
  NameIndex names;
  for (const char* name : {"give_item", "take_item", "inn"}) names.add(name, 0);
  CHECK(names.nearest("giev_item") == "give_item");
  CHECK(names.nearest("Inn") == "inn");
  CHECK(names.nearest("dance").empty());
  CHECK(names.nearest(std::string(1000, 'a')).empty());
}

TEST_CASE("kept text does not move") {
  TextStore store;
  const std::string_view first = store.keep("first");
  for (int i = 0; i < 2000; ++i) store.keep(std::string(i, 'x'));
  CHECK(first == "first");
}

}  // namespace palaver::test
