#include "support.h"
#include "tools/edit/speech_document.h"

// Inputs that the fuzz targets have tripped on.
namespace palaver::test {

TEST_CASE("a call that is cut short is an error") {
  CHECK(problemsIn("title: A\n---\n<<if visited(>>\n<<endif>>\n===", "a.yarn") == "expression-syntax 3:14");
}

TEST_CASE("a save that calls a line an effect is not owed that") {
  Loader loader;
  loader.addFile("a.json", R"({"start": "a", "elements": {"a": {"npc": "A", "followup": "b"}, "b": {"npc": "B"}}})");
  Engine engine;
  REQUIRE(engine.setStory(loader.load().story).ok());
  Restored restored;
  CHECK(engine
            .restore(R"({"format": "palaver-save", "version": 2, "random": [0, 0], "variables": {}, "files": {},
    "marks": [], "position": {"conversation": "a", "at": ["a", "b"], "callers": [], "random": [0, 0],
    "line": "!0 00000000\nH-0ek300000000a\n1-9tk700000000b"}})",
                     restored)
            .ok());
  CHECK(engine.talk().line().text == "B");
}

TEST_CASE("a repeated key with a line break in it is named in UTF-8") {
  CHECK(says("{0: {\"a\nb\": 1, \"a\nb\": 2}}", "The key \"a…\" appears twice", "a.scene"));
}

TEST_CASE("an edit does not take a lone carriage return for the end of a comment") {
  SpeechDocument document("a.json", "{\n  \"a\": 1 // one\rtwo\n}");
  document.beginStep("");
  REQUIRE(document.set(JsonPath{"b"}, "2").ok());
  CHECK(document.text() == "{\n  \"a\": 1, // one\rtwo\n  \"b\": 2\n}");

  SpeechDocument other("a.json", "{ // note\n  \"a\": 1,\r\"b\": 2\n}");
  other.beginStep("");
  REQUIRE(other.remove(JsonPath{"a"}).ok());
  CHECK(other.text() == "{ // note\n  \r\"b\": 2\n}");
}

TEST_CASE("an edit lands in its place after two byte-order marks") {
  SpeechDocument document("a.json", "\uFEFF\uFEFF{ \"a\": 1 }");
  document.beginStep("");
  REQUIRE(document.set(JsonPath{"a"}, "2").ok());
  CHECK(document.text() == R"({ "a": 2 })");
}

TEST_CASE("removing an element is sound where two conversations share a key") {
  SpeechDocument document("a.json", R"({"conversations": {"a": {"elements": {"g": {}}},
    "a": {"elements": {"g": {"from": {"b": {"npc": "B", "followup": "g"}}}, "h": {}}}}})");
  document.beginStep("");
  REQUIRE(document.removeElements("a", {"g"}).ok());
  CHECK(document.text() == R"({"conversations": {"a": {"elements": {}},
    "a": {"elements": { "h": {}}}}})");
}

}  // namespace palaver::test
