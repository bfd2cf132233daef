#include "base/limits.h"
#include "support.h"

namespace palaver::test {

using namespace std::string_literals;

TEST_CASE("broken JSON is reported with its place and cause") {
  CHECK(problemsIn("{\n  \"start\": \"a\"\n  \"elements\": {} }") == "json-syntax 3:3");
  CHECK(problemsIn("{\r\n\"é👩\": ?") == "json-syntax 2:7");
  CHECK(problemsIn("\xEF\xBB\xBF{?") == "json-syntax 1:2");
  CHECK(says("", "empty"));
  CHECK(says(R"({"start": "a)", "ends too soon"));
  CHECK(says("{'start': 1}", "straight double"));
  CHECK(says("<!doctype html>", "HTML"));
  CHECK(says("```json\n{}\n```", "code fence"));
  CHECK(says("{\"a\": \"one\ntwo\"}", "line break"));
  CHECK(says(R"({"a": "C:\games"})", "backslash"));
  CHECK(says(R"({"a": "\ud83d"})", "half of a character"));
  CHECK(says(R"({"a": 1e999})", "too large"));
  CHECK(says("{\"conversations\": {}}\0{"s, "zero byte"));
}

TEST_CASE("text that is not UTF-8 is refused") {
  CHECK(problemsIn("{\n\"a\": \"caf\xE9\"}") == "invalid-utf8 2:10");
  CHECK(says("\xFF\xFE{\0}\0"s, "UTF-16"));
}

TEST_CASE("one load reports every problem, in file order") {
  CHECK(problemsIn(R"({"start": "z", "elements": {
"a": {"npc": 5, "followup": "y"},
"b": {"npc": "x", "character": {"r": {"followup": 1.5}}},
"b": []}})") ==
        "missing-start 1:11, wrong-type 2:14, unknown-followup 2:29, missing-text 3:33, wrong-type 3:51, "
        "duplicate-key 4:1, wrong-type 4:6");
}

TEST_CASE("duplicate keys are found in large objects and behind escapes") {
  std::string elements;
  for (int i = 0; i < 40; ++i) elements += "\"" + std::to_string(i) + R"(": {"npc": "x"},)";
  CHECK(problemsIn(R"({"start": 0, "elements": {)" + elements + "\n" + R"("\u0037": {"npc": "y"}}})") ==
        "duplicate-key 2:1");
}

TEST_CASE("a missing start and a dangling followup say what to do") {
  CHECK(says(R"({"elements": {"a": {"npc": "x"}}})", "\"start\""));
  CHECK(says(R"({"start": "greeting", "elements": {"greeting": {"npc": "x", "followup": "greting"}}})",
             "Did you mean \"greeting\"?"));
  CHECK(problemsIn(R"({"npcs": {"jan": {"conversation": "jan"}}})") == "unknown-conversation 1:35");
}

TEST_CASE("two files cannot share a conversation's key") {
  Loader loader;
  for (const char* name : {"one.json", "two.json"}) {
    loader.addFile(name, R"({"key": "k", "start": "a", "elements": {"a": {"npc": "x"}}})");
  }
  const LoadResult result = loader.load();
  REQUIRE(result.diagnostics.size() == 1);
  CHECK(result.diagnostics[0].describe() ==
        R"(two.json:1:9: There is already a conversation "k" in one.json. Rename one of them.)");
}

TEST_CASE("a file of no known format is refused") {
  CHECK(problemsIn("{}", "a.txt") == "unknown-format 1:1");
  CHECK(problemsIn(R"({"version": 1})") == "unknown-format 1:1");
  CHECK(problemsIn("12") == "unknown-format 1:1");
}

TEST_CASE("limits hold at their edge") {
  const auto nested = [](size_t depth) {
    return R"({"conversations": {}, "x": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  CHECK(problemsIn(nested(limits::kNesting)).empty());
  CHECK(says(nested(limits::kNesting + 1), "200 levels"));

  Loader loader;
  CHECK(loader.addFile("big.json", limits::kFileBytes + 1).empty());
  CHECK(loader.load().diagnostics.front().code == "too-large");
  CHECK(loader.load().story != nullptr);
}

TEST_CASE("a file cut off anywhere is an error, not a crash") {
  const std::string text = R"({"start": 1, /* c */ "elements": {"1": {"npc": "é\n\u00e9", "followup": null}}})";
  for (size_t size = 0; size < text.size(); ++size) CHECK(load(text.substr(0, size)).story == nullptr);
  CHECK(load(text).story != nullptr);
}

}  // namespace palaver::test
