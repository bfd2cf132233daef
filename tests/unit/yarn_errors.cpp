#include "base/limits.h"
#include "support.h"

namespace palaver::test {
namespace {

std::string inFile(std::string_view text) { return problemsIn(text, "a.yarn"); }
// The body starts on line 3.
std::string node(std::string_view body) { return fill("title: A\n---\n{}\n===\n", {body}); }
std::string inBody(std::string_view body) { return inFile(node(body)); }

std::string repeated(std::string_view text, size_t times) {
  std::string result;
  for (size_t time = 0; time < times; ++time) result += text;
  return result;
}

std::string nestedIfs(size_t depth) { return repeated("<<if true>>\n", depth) + repeated("<<endif>>\n", depth); }
std::string nestedBrackets(size_t depth) { return fill("{{}1{}}", {repeated("(", depth), repeated(")", depth)}); }

std::string nestedOptions(size_t depth) {
  std::string text;
  for (size_t level = 0; level < depth; ++level) text += repeated(" ", level) + "-> a\n";
  return text;
}

std::string smartChain(int length) {
  std::string text = "<<declare $v0 = 1>>\n";
  for (int link = 1; link <= length; ++link)
    text += fill("<<declare $v{} = $v{} + 1>>\n", {formatNumber(link), formatNumber(link - 1)});
  return text;
}

}  // namespace

TEST_CASE("a Yarn node's frame is checked") {
  CHECK(inFile("Hello there\n") == "yarn-syntax 1:1");
  CHECK(inFile("tags: a\n---\n===\n") == "yarn-syntax 1:1");
  CHECK(inFile("title:\n---\n===\n") == "yarn-syntax 1:1");
  CHECK(inFile("title: A\ntitle: B\n---\n===\n") == "yarn-syntax 2:1");
  CHECK(inFile("title: A\n===\n") == "yarn-syntax 1:1");
  CHECK(inFile("title: A\n---\nHi\n") == "yarn-syntax 1:1");
  CHECK(inFile(node("a") + node("b")) == "duplicate-conversation 5:8");
  CHECK(inFile("when: always\n" + node("a") + node("b")) == "duplicate-conversation 6:8");
  CHECK(inFile(repeated("when: always\nsubtitle: S\n" + node("a"), 2)) == "duplicate-key 8:11");
  CHECK(inFile("when: 1\n" + node("a")) == "type-mismatch 1:7");
  CHECK(inBody("").empty());
}

TEST_CASE("a Yarn statement's problems are placed") {
  CHECK(inBody("<<wave") == "yarn-syntax 3:1");
  CHECK(inBody("<<>>") == "missing-name 3:3");
  CHECK(inBody("<<if true>>") == "yarn-syntax 3:1");
  CHECK(inBody("<<once>>") == "yarn-syntax 3:1");
  CHECK(inBody("  <<endif>>") == "yarn-syntax 3:3");
  CHECK(inBody("<<if true>>\n<<else>>\n<<else>>\n<<endif>>") == "yarn-syntax 5:1");
  CHECK(inBody("<<once>>\n<<elseif true>>\n<<endonce>>") == "yarn-syntax 4:1");
  CHECK(inBody("<<if true>>\n<<else if false>>\n<<endif>>") == "yarn-syntax 4:8");
  CHECK(inBody("Hi <<wave>>") == "yarn-syntax 3:6");
  CHECK(inBody("Hi <<once>> there") == "yarn-syntax 3:13");
  CHECK(inBody("Room #4 is free") == "yarn-syntax 3:9");
  CHECK(inBody("-> a\n    \n-> b") == "yarn-syntax 4:1");
  CHECK(inBody("->") == "missing-text 3:1");
  CHECK(inBody("Hi {1 +}") == "expression-syntax 3:8");
  CHECK(inBody("<<if $a = 1>>\n<<endif>>") == "expression-syntax 3:9");
  CHECK(inBody("<<jump B>>") == "unknown-conversation 3:8");
  CHECK(inBody("[plural value={1} one=\"a\"/]") == "invalid-markup 3:1");
  CHECK(inBody("a #line:x\nb #line:x") == "duplicate-key 4:3");
  CHECK(inBody("a #shadow:x") == "invalid-shadow 3:3");
  CHECK(inBody("a #line:x\nb #shadow:x") == "invalid-shadow 4:3");
  CHECK(inBody("{1} #line:x\n{1} #shadow:x") == "invalid-shadow 4:5");
  CHECK(inFile("\xEF\xBB\xBFtitle: A\r\n---\r\n\té <<wave\r\n===") == "yarn-syntax 3:4");
}

TEST_CASE("Yarn's types are checked") {
  CHECK(inBody("<<declare $a = 1>>\n<<declare $a = 1>>") == "duplicate-variable 4:11");
  CHECK(inBody("<<declare $a = 1 as string>>") == "type-mismatch 3:11");
  CHECK(inBody("<<declare $a = 1 as float>>") == "unknown-type 3:11");
  CHECK(inBody("<<set $a to \"x\">>\n<<declare $a = 1>>") == "type-mismatch 3:7");
  CHECK(inBody("{$a}") == "unknown-type 3:2");
  CHECK(says(node("<<declare $gold = 1>>\n{$glod}"), "\"gold\"", "a.yarn"));
  CHECK(inBody("a <<if 1>>") == "type-mismatch 3:8");
  CHECK(inBody("{1 + \"a\"}") == "type-mismatch 3:4");
  CHECK(inBody("{true + true}") == "type-mismatch 3:7");
  CHECK(inBody("<<jump {1}>>") == "type-mismatch 3:9");
  CHECK(inBody("{dice()}") == "argument-count 3:2");
  CHECK(inBody("{f(1)} {f(1, 2)}") == "argument-count 3:9");
  CHECK(inBody("{f(1)} {f(true)}") == "type-mismatch 3:9");
  CHECK(inBody("<<declare $a = 1 + 1>>\n<<set $a to 3>>") == "read-only 4:7");
  CHECK(inBody("<<declare $a = $b + 1>>\n<<declare $b = $a + 1>>") == "circular-variable 3:11");
}

TEST_CASE("Yarn's enums are checked") {
  const auto enumOf = [](std::string_view name, std::string_view cases) {
    return fill("<<enum {}>>\n{}\n<<endenum>>\n", {name, cases});
  };
  const std::string e = enumOf("E", "<<case X>>");
  const std::string f = enumOf("F", "<<case X>>");
  CHECK(inBody("<<case X>>") == "invalid-enum 3:1");
  CHECK(inBody(enumOf("", "<<case X>>")) == "invalid-enum 3:1");
  CHECK(inBody(enumOf("E", "")) == "invalid-enum 3:1");
  CHECK(inBody(enumOf("E", "A line")) == "invalid-enum 4:1");
  CHECK(inBody(enumOf("E", "<<case X = true>>")) == "invalid-enum 4:1");
  for (const char* second : {"<<case X = 2>>", "<<case Y = 1>>", "<<case Y>>", "<<case Y = \"y\">>"})
    CHECK(inBody(enumOf("E", fill("<<case X = 1>>\n{}", {second}))) == "invalid-enum 5:1");
  CHECK(inBody(e + e) == "invalid-enum 6:1");
  for (const char* use : {"{E.Y}", "{G.X}", "{.Y}"}) CHECK(inBody(e + use) == "unknown-case 6:2");
  CHECK(inBody(e + f + "{.X}") == "ambiguous-case 9:2");
  CHECK(inBody(e + f + "{E.X == F.X}") == "type-mismatch 9:6");
}

TEST_CASE("Yarn nests up to the limit, and no further") {
  constexpr size_t kMost = limits::kNesting;
  CHECK(inBody(nestedIfs(kMost)).empty());
  CHECK(inBody(nestedIfs(kMost + 1)) == "too-deep 203:1");
  CHECK(inBody(nestedIfs(50'000)) == "too-deep 203:1");
  CHECK(inBody(nestedOptions(kMost)).empty());
  CHECK(inBody(nestedOptions(kMost + 1)) == "too-deep 203:201");
  CHECK(inBody(nestedBrackets(kMost)).empty());
  CHECK(inBody(nestedBrackets(kMost + 1)) == "expression-syntax 3:203");
  CHECK(inBody(repeated("<b>", kMost)).empty());
  CHECK(inBody(repeated("<b>", kMost + 1)) == "too-deep 3:601");
  CHECK(inBody(smartChain(kMost)).empty());
  CHECK(inBody(smartChain(kMost + 1)) == "too-deep 204:11");
}

}  // namespace palaver::test
