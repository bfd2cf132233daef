#include "base/text.h"

#include <rapidjson/memorystream.h>

#include <rapidjson/encodings.h>
#include <catch2/catch_test_macros.hpp>
#include <string>

#include "base/random.h"

using namespace palaver;

namespace {

std::string randomText(Random& random, std::string_view bytes) {
  std::string text(random.below(50), 'a');
  for (uint32_t count = text.empty() ? 0 : random.below(5); count > 0; --count) {
    text[random.below(static_cast<uint32_t>(text.size()))] = bytes[random.below(static_cast<uint32_t>(bytes.size()))];
  }
  return text;
}

size_t firstInvalidByRapidJson(std::string_view text) {
  struct Discard {
    void Put(char /*byte*/) {}  // NOLINT(readability-identifier-naming)
  } discard;
  for (rapidjson::MemoryStream stream(text.data(), text.size()); stream.Tell() < text.size();) {
    const size_t start = stream.Tell();
    if (!rapidjson::UTF8<>::Validate(stream, discard)) return start;
  }
  return std::string_view::npos;
}

}  // namespace

TEST_CASE("invalid UTF-8 is found where RapidJSON finds it") {
  constexpr std::string_view kEdges = "\x7F\x80\x8F\x90\x9F\xA0\xBF\xC2";
  for (int lead = 0x80; lead <= 0xFF; ++lead) {
    for (const char second : kEdges) {
      for (const std::string_view rest : {"", "\x80", "\x80\xBF", "\xBF\xBF\x80", "a\x80"}) {
        const std::string text = std::string(lead % 20, 'a') + static_cast<char>(lead) + second + std::string(rest);
        REQUIRE(findInvalidUtf8(text) == firstInvalidByRapidJson(text));
      }
    }
  }
}

TEST_CASE("findAny finds what find_first_of finds") {
  Random random{3};
  for (int round = 0; round < 3000; ++round) {
    const std::string text = randomText(random, "[{\\<%\xC3");
    const std::string bytes = std::string("[{\\<%").substr(random.below(5));
    const size_t from = random.below(55);
    REQUIRE(findAny(text, bytes.c_str(), from) == std::min(text.find_first_of(bytes, from), text.size()));
  }
}

TEST_CASE("texts are the same, and hash the same, just when their bytes are") {
  Random random{4};
  for (int round = 0; round < 3000; ++round) {
    const std::string a = randomText(random, {"b\0\xC3", 3});
    std::string b = a;
    if (!b.empty() && random.below(4) > 0) b[random.below(static_cast<uint32_t>(b.size()))] = 'b';
    if (random.below(8) == 0) b.insert(0, 1, '\0');
    REQUIRE(sameText(a, b) == (a == b));
    REQUIRE((hashText(a) == hashText(b)) == (a == b));
  }
}

TEST_CASE("a part of a message is never taken for a gap") {
  CHECK(fill("{} and {q}.{?}{?}", {"{}", "{q}", "", "{?}"}) == R"({} and "{q}". Did you mean "{?}"?)");
  CHECK(fill("Write {$gold} or { }.", {}) == "Write {$gold} or { }.");
}

TEST_CASE("UTF-16 lengths count a character beyond the basic plane twice") {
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
