#include <cmath>

#include "support.h"

namespace palaver::test {
namespace {

constexpr std::string_view kVillage = R"({
  "npcs": { "smith": { "conversation": "forge", "range": 10 } },
  "conversations": {
    "forge": { "start": "a", "elements": { "a": { "npc": "Hot." } } },
    "cat": { "start": "a", "elements": { "a": { "npc": "Mew." } } } } })";

struct Village {
  Village() { REQUIRE(engine.setStory(storyOf(kVillage)).ok()); }

  Index add(const NpcOptions& options) {
    Index slot = kNone;
    const Status status = engine.addNpc(options, slot);
    REQUIRE(status.ok());
    return slot;
  }

  TalkResult talk(Index npc) {
    TalkResult result{};
    REQUIRE(engine.talkTo(npc, result).ok());
    return result;
  }

  Engine engine;
};

}  // namespace

TEST_CASE_METHOD(Village, "a click starts the NPC's conversation only from within its range") {
  const Index smith = add({.id = "smith", .position = {6, 8.1}});
  CHECK(talk(smith) == TalkResult::TooFar);
  CHECK(engine.events().empty());
  REQUIRE(engine.moveNpc(smith, {6, 8}).ok());
  CHECK(talk(smith) == TalkResult::Started);
  CHECK(std::get<LineEvent>(engine.events().back()).text == "Hot.");
  CHECK(talk(smith) == TalkResult::Busy);
  CHECK_FALSE(engine.canTalk(smith));
}

TEST_CASE_METHOD(Village, "the game's options beat the story's, and the id is the last resort") {
  CHECK(talk(add({.id = "smith", .conversation = "cat", .position = {50, 0}, .range = 50})) == TalkResult::Started);
  CHECK(std::get<LineEvent>(engine.events().back()).text == "Mew.");
  REQUIRE(engine.stop().ok());
  CHECK(talk(add({.id = "statue"})) == TalkResult::NothingToSay);
  CHECK(talk(add({.id = "cat"})) == TalkResult::Started);
}

TEST_CASE_METHOD(Village, "the nearest NPC is the closest one that can talk") {
  add({.id = "statue", .position = {1, 0}});
  const Index cat = add({.id = "cat", .position = {20, 0}});
  const Index smith = add({.id = "smith", .position = {5, 0}});
  CHECK(engine.nearestNpc() == smith);
  REQUIRE(engine.removeNpc(smith).ok());
  CHECK(engine.nearestNpc() == cat);
  REQUIRE(engine.movePlayer({1000, 0}).ok());
  CHECK(engine.nearestNpc() == kNone);
}

TEST_CASE_METHOD(Village, "wrong NPC calls are refused") {
  const Index cat = add({.id = "cat"});
  Index slot = kNone;
  CHECK(engine.addNpc({.id = "cat"}, slot).refusal().code == "duplicate-npc");
  CHECK(engine.addNpc({"x", "forje"}, slot).refusal().message.ends_with("\"forge\"?"));
  CHECK_FALSE(engine.addNpc({.id = "x", .range = -1}, slot).ok());
  CHECK_FALSE(engine.moveNpc(cat, {NAN, 0}).ok());
  CHECK_FALSE(engine.moveNpc(7, {0, 0}).ok());
  CHECK(engine.canTalk(cat));
}

}  // namespace palaver::test
