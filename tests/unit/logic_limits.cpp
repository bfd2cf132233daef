#include "base/limits.h"
#include "support.h"

namespace palaver::test {
namespace {

std::string storyWith(std::string_view elements) { return fill(R"({"start": "a", "elements": {{}}})", {elements}); }

// The code of the error that starting the story leads to, or "shown".
std::string outcomeOf(std::string_view elements) {
  Engine engine(1);
  REQUIRE(engine.setStory(storyOf(storyWith(elements))).ok());
  REQUIRE(engine.start("a").ok());
  for (const Event& event : engine.events()) {
    if (std::holds_alternative<LineEvent>(event)) return "shown";
    if (const auto* error = std::get_if<ErrorEvent>(&event)) return std::string(error->diagnostic.code);
  }
  return "nothing";
}

std::string repeated(std::string_view text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// An element that goes on to itself `times` times, and then to a line.
std::string loop(size_t times, std::string_view keys) {
  return fill(R"("z": {"npc": "."}, "a": {"else": "z", "set": "$n += 1", "if": "$n < {}", {}})",
              {std::to_string(times), keys});
}

}  // namespace

TEST_CASE("an expression nests 200 deep and no deeper") {
  for (const auto& [open, close] : {std::pair{"(", ")"}, {"not ", ""}, {"bool(", ")"}}) {
    const auto nested = [&](size_t depth) {
      return fill(R"("a": {"npc": ".", "if": "{}true{}"})", {repeated(open, depth), repeated(close, depth)});
    };
    CHECK(outcomeOf(nested(limits::kNesting)) == "shown");
    CHECK(says(storyWith(nested(limits::kNesting + 1)), "200 levels"));
    CHECK(says(storyWith(nested(100'000)), "200 levels"));
  }
}

TEST_CASE("a long flat expression is not nesting") {
  CHECK(outcomeOf(fill(R"("a": {"npc": "{{}1}"})", {repeated("1 + ", 20'000)})) == "shown");
}

TEST_CASE("calls nest 1,000 deep and no deeper") {
  CHECK(outcomeOf(loop(limits::kNestedCalls, R"("call": "a")")) == "shown");
  CHECK(outcomeOf(loop(limits::kNestedCalls + 1, R"("call": "a")")) == "too-many-calls");
}

TEST_CASE("a million steps may pass with nothing shown, and no more") {
  // Failing the condition and reaching the line are a step each.
  CHECK(outcomeOf(loop(limits::kSilentSteps - 2, R"("followup": "a")")) == "shown");
  CHECK(outcomeOf(loop(limits::kSilentSteps - 1, R"("followup": "a")")) == "silent-loop");
}

TEST_CASE("a string holds 1 MiB and no more") {
  const std::string doubled = fill(R"("a": {"npc": ".", "set": ["$s = 'x'"{})", {repeated(R"(, "$s += $s")", 20)});
  CHECK(outcomeOf(doubled + "]}") == "shown");
  CHECK(outcomeOf(doubled + R"(, "$s += 'x'"]})") == "too-large");

  Engine engine(1);
  CHECK(engine.set("s", Value::ofString(std::string(limits::kStringBytes, 'x'))).ok());
  CHECK(engine.set("s", Value::ofString(std::string(limits::kStringBytes + 1, 'x'))).refusal().code == "too-large");
}

TEST_CASE("a group that asks about itself stops at the nesting limit") {
  CHECK(outcomeOf(R"json("a": {"from": {"b": {"npc": ".", "if": "has_any_content('a')"}}})json") == "too-deep");
}

TEST_CASE("a save past 64 MiB is refused") {
  Engine engine(1);
  Restored restored;
  CHECK(engine.restore(std::string(limits::kFileBytes + 1, ' '), restored).refusal().code == "too-large");
}

}  // namespace palaver::test
