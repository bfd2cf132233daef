#include "base/limits.h"
#include "support.h"

namespace palaver::test {
namespace {

std::string inTalk(std::string_view text) { return problemsIn(text, "a.talk"); }
std::string inScene(std::string_view text) { return problemsIn(text, "a.scene"); }

std::string nestedBlocks(size_t depth) {
  std::string text;
  for (size_t level = 0; level < depth; ++level) text = fill("if true\n{}end\n", {text});
  return text;
}

}  // namespace

TEST_CASE("a scene's problems are placed in the file as Godot saved it") {
  CHECK(inScene("{0:{\"line\":\"a\r\nb {$x +}\",\"next\":7},\n1:{\"side\":\"up\"},\n1:{}}") ==
        "expression-syntax 2:8, unknown-followup 2:18, wrong-type 3:11, ignored-key 3:11, duplicate-key 4:1");
  CHECK(inScene("{0:{} 1:{}}") == "json-syntax 1:7");
  CHECK(inScene("{0:{}, 1}") == "json-syntax 1:8");
  CHECK(inScene("{}") == "missing-start 1:1");
  CHECK(inScene("{-1:{}}") == "invalid-name 1:2");
  CHECK(inScene(R"({0:{"choices":[{"target":0}]}})") == "missing-text 1:16");
  CHECK(inScene("{ // it's \"{\n0:{} /* : */ }").empty());
  CHECK(says(R"({"0": {"charcter": "a"}})", "\"character\""));
}

TEST_CASE("an act's problems are all reported") {
  CHECK(problemsIn("[]") == "missing-start 1:1");
  CHECK(problemsIn(R"([{"text": null}])") == "missing-text 1:2");
  CHECK(problemsIn("[{\"text\": 1},\n{\"text\": \"a\", \"dialog_position\": 3},\n{},\n5]") ==
        "wrong-type 1:11, wrong-type 2:34, missing-text 3:1, wrong-type 4:1");
  CHECK(problemsIn(R"([{"text": "a", "action": "next_act"}])") == "missing-key 1:26");
  CHECK(storyOf(R"([{"text": "a", "next_act": "later"}])") != nullptr);
}

TEST_CASE("a screenplay's problems are all reported") {
  CHECK(inTalk("speakers %w(Ann)\nAnne;\nsay \"a\"\n- \"open\nif $a ==\nelse\nelse\nend\nend\nwhile true") ==
        "unknown-speaker 2:1, screenplay-syntax 3:1, screenplay-syntax 4:3, expression-syntax 5:9, "
        "screenplay-syntax 7:1, screenplay-syntax 9:1, screenplay-syntax 10:1");
  CHECK(says("speakers %w(Annie)\nAnie;", "\"Annie\"", "a.talk"));
  CHECK(says("sayz \"a\"", "\"says\"", "a.talk"));
  CHECK(inTalk(R"(- "\"\[ {$x +}")") == "expression-syntax 1:14");
  CHECK(inTalk("got :glad") == "unknown-speaker 1:1");
  CHECK(inTalk("jump :nowhere") == "unknown-conversation 1:6");
  CHECK(inTalk("- \"a\" #line:x\n- \"b\" #line:x") == "duplicate-key 2:1");
  CHECK(inTalk("asks \"a\", { \"b\" => 1\n- \"c\"") == "screenplay-syntax 1:21");
}

TEST_CASE("line endings, comments and layout do not change a screenplay's ids") {
  const auto ids = [](std::string_view text) {
    std::string joined;
    const auto story = storyOf(text, "a.talk");
    for (const Node& node : story->nodes) joined += fill("{} ", {story->view(node.id)});
    return joined;
  };
  CHECK(ids("if $c == \"#f\" then $c = \"#0\" # dark\r\n\t- “a” #line:x\r\nend\r\n") ==
        ids("if $c == \"#f\"\n$c = \"#0\"\n- \"a\" #line:x\nend"));
  CHECK(ids(R"($c = "#0")") != ids(R"($c = "#1")"));
}

TEST_CASE("a screenplay's blocks nest up to the limit") {
  CHECK(inTalk(nestedBlocks(limits::kNesting)).empty());
  CHECK(inTalk(nestedBlocks(limits::kNesting + 1)) == "too-deep 201:1");
}

TEST_CASE("a cutscene cut off anywhere loads or says why not") {
  const std::string_view talk =
      "speakers %w(A)\nA; got :b\n! “c\\n”, { 'd' => :e }\nif !___? then action :f, (1) ; end # g\n$h = ‘i’";
  const std::string_view scene = "{ /* a */ 0: {\"line\": \"b\\\"\r\n\", \"choices\": [{\"label\": \"c\"}]} // d\n}";
  for (const auto& [text, name] : {std::pair{talk, "a.talk"}, std::pair{scene, "a.scene"}}) {
    CHECK(problemsIn(text, name).empty());
    for (size_t size = 0; size < text.size(); ++size) {
      const LoadResult result = load(text.substr(0, size), name);
      CHECK((result.story != nullptr || !result.diagnostics.empty()));
    }
  }
}

}  // namespace palaver::test
