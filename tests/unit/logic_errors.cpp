#include "support.h"

namespace palaver::test {
namespace {

// A story whose one element has these keys, alone on line 2.
std::string with(std::string_view keys) {
  return fill(
      "{\"variables\": {\"gold\": 1, \"name\": \"x\", \"met\": true}, \"actions\": [\"give\"], \"start\": \"top\", "
      "\"elements\": {\"top\": {\n{}\n}}}",
      {keys});
}

// The condition starts in column 8.
std::string when(std::string_view condition) { return with(fill(R"("if": "{}")", {condition})); }

void expect(const std::string& story, std::string_view problems, std::string_view words) {
  INFO(story);
  CHECK(problemsIn(story) == problems);
  CHECK(says(story, words));
}

}  // namespace

TEST_CASE("a malformed expression is reported where it goes wrong") {
  expect(when(""), "expression-syntax 2:8", "value is missing");
  expect(when("$gold >"), "expression-syntax 2:15", "value is missing");
  expect(when("$gold = 1"), "expression-syntax 2:14", "Write ==");
  expect(when("$gold 1"), "expression-syntax 2:14", "operator is missing");
  expect(when("gold > 1"), "expression-syntax 2:8", "starts with $");
  expect(when("$ > 1"), "expression-syntax 2:8", "such as $gold");
  expect(when("($met"), "expression-syntax 2:13", "\")\"");
  expect(when("$gold > 1.2.3"), "expression-syntax 2:16", "not a number");
  expect(when("$name == 'x"), "expression-syntax 2:17", "no closing");
  expect(when("“x” == $name"), "expression-syntax 2:8", "curly");
  expect(when("$met and $met or $met"), "expression-syntax 2:22", "Add brackets");
  expect(with(R"("set": "$gold + 1")"), "expression-syntax 2:15", "+=");
  expect(with(R"("set": "gold = 1")"), "expression-syntax 2:9", "such as $gold");
  expect(with(R"("npc": "Só {$gold +}")"), "expression-syntax 2:20", "value is missing");
}

TEST_CASE("a position allows for escapes in the JSON string") {
  expect(when(R"($name == \"\u00e9\" and $mat)"), "unknown-variable 2:32", "\"met\"");
}

TEST_CASE("wrong types are load errors") {
  expect(when("$gold"), "type-mismatch 2:8", "should be a boolean, not a number");
  expect(when("$gold == 'x'"), "type-mismatch 2:14", "a number and a string");
  expect(when("$name < 1"), "type-mismatch 2:14", "needs a number");
  expect(when("not $gold"), "type-mismatch 2:8", "needs a boolean");
  expect(when("$met and 1"), "type-mismatch 2:13", "needs a boolean");
  expect(when("$met + $met"), "type-mismatch 2:13", "numbers or strings");
  expect(when("dice('six') > 1"), "type-mismatch 2:8", "\"dice\" needs a number");
  expect(when("dice() > 1"), "argument-count 2:8", "takes 1 argument, not 0");
  expect(when("visited('a', 'top', 'c')"), "argument-count 2:8", "takes 1 or 2 arguments, not 3");
  expect(with(R"("set": "$gold = 'x'")"), "type-mismatch 2:9", "$gold holds a number");
  expect(with(R"("jump": "{$gold}")"), "type-mismatch 2:11", "should be a string");
  expect(with(R"("if": 1)"), "wrong-type 2:7", "a condition");
  expect(with(R"("set": {"gold": 1})"), "wrong-type 2:8", "an assignment");
}

TEST_CASE("an undeclared variable takes its type from its use") {
  expect(R"({"start": 1, "elements": {"1": {"set": ["$a = $b", "$b = 1",
"$a = 'x'"]}}})",
         "type-mismatch 2:2", "$a holds a number");
}

TEST_CASE("a misspelt variable is found wherever it is used") {
  expect(when("$glod > 1"), "unknown-variable 2:8", "\"gold\"");
  expect(with(R"("set": "$glod = 1")"), "unknown-variable 2:9", "\"gold\"");
  expect(with(R"("set": "$glod += 1")"), "unknown-variable 2:9", "\"gold\"");
  expect(with(R"("npc": "{$Gold}")"), "unknown-variable 2:10", "\"gold\"");
  expect(with(R"("action": "give {$glod}")"), "unknown-variable 2:18", "\"gold\"");
  expect(with(R"("action": {"name": "give", "result": "$glod"})"), "unknown-variable 2:20", "\"gold\"");
  expect(with(R"("character": {"r": {"text": "x", "locked": "{$glod}"}})"), "unknown-variable 2:46", "\"gold\"");
}

TEST_CASE("declarations of variables are checked") {
  expect(R"({"variables": {"my gold": 1}})", "invalid-name 1:16", "letters, digits");
  expect(R"({"variables": {"bag": []}})", "wrong-type 1:23", "a number, a string");
  expect(R"({"variables": {"a": 1, "$a": 2}})", "duplicate-variable 1:24", "another default");
  CHECK(problemsIn(R"({"variables": {"a": 1, "$a": 1}})").empty());
}

TEST_CASE("actions are checked") {
  expect(with(R"("action": "giev lamp")"), "unknown-action 2:11", "\"give\"");
  expect(with(R"("action": {"name": "giev"})"), "unknown-action 2:20", "\"give\"");
  expect(with(R"("onDismiss": {"action": "giev"})"), "unknown-action 2:25", "\"give\"");
  expect(with(R"("npc": "So[action giev/]")"), "unknown-action 2:11", "\"give\"");
  expect(with(R"("action": " ")"), "missing-name 2:11", "needs a name");
  expect(with(R"("action": {"args": [1]})"), "missing-name 2:11", "needs a name");
  expect(with(R"("action": "give \"lamp")"), "expression-syntax 2:17", "no closing");
  expect(with(R"("action": {"name": "give", "args": [{}]})"), "wrong-type 2:37", "strings, numbers or booleans");
  CHECK(problemsIn(with(R"("action": "wait 1")")).empty());
}

TEST_CASE("links are checked") {
  expect(with(R"("jump": "A")"), "unknown-conversation 2:9", "\"a\"");
  expect(with(R"("call": {"element": "tpo"})"), "unknown-followup 2:9", "\"top\"");
  expect(with(R"("jump": {"conversation": "a", "element": "tpo"})"), "unknown-followup 2:9", "\"top\"");
  expect(with(R"("else": "tpo")"), "unknown-followup 2:9", "\"top\"");
  expect(with(R"("branch": [{"followup": "tpo"}])"), "unknown-followup 2:25", "\"top\"");
  expect(with(R"("jump": {})"), "missing-key 2:9", "\"conversation\"");
  expect(with(R"("jump": {"conversation": "{$name}", "element": "top"})"), "conflicting-keys 2:9", "fixed");
  expect(with(R"("jump": "a", "end": true)"), "conflicting-keys 2:21", "Only one");
  expect(with(R"("branch": [{"call": "a"}])"), "conflicting-keys 2:13", "only chooses");
  expect(with(R"("branch": [], "from": {})"), "conflicting-keys 2:15", "both decide");
  expect(with(R"("pick": "first")"), "missing-key 2:1", "\"from\"");
  expect(with(R"("nextStart": {"conversation": "A"})"), "unknown-conversation 2:14", "not loaded");
  expect(when("visited('a', 'tpo')"), "unknown-visit 2:8", "\"top\"");
}

}  // namespace palaver::test
