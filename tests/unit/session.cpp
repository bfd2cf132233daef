// What JavaScript calls, under the sanitizers.
#include <functional>
#include <string>
#include <vector>

#include "session/tools/document_session.h"
#include "session/tools/tool_session.h"
#include "support.h"

namespace palaver::test {
namespace {

struct Heard {
  std::string text;
  std::string refusal;
  uint32_t ticket = 0;
  std::function<void()> duringFunction;
};

// It reads every byte that it is handed.
class Listener : public Callbacks {
 public:
  explicit Listener(Heard& heard) : heard_(heard) {}

  void onTurn(std::span<const uint32_t> numbers, std::string_view text) override {
    numbers_.assign(numbers.begin(), numbers.end());
    heard_.text = text;
  }
  void onEvent(std::string_view /*name*/, const Json& payload, uint32_t ticket) override {
    CHECK((payload.text.empty() || ParsedJson(payload.text).isValid()));
    if (ticket != 0) heard_.ticket = ticket;
  }
  void onRefusal(const Json& refusal) override { heard_.refusal = refusal.text; }
  Status callFunction(std::string_view /*name*/, const Json& /*arguments*/, Value& result) override {
    if (heard_.duringFunction) heard_.duringFunction();
    result = Value::ofString("rain");
    return {};
  }
  std::string likelyTag(std::string_view /*tag*/) override { return {}; }
  std::string pluralCategory(std::string_view /*language*/, double /*number*/, bool /*ordinal*/) override { return {}; }

 private:
  Heard& heard_;
  std::vector<uint32_t> numbers_;
};

void load(SourceSession& session, std::string_view text) {
  const std::span<char> room = session.addFile("a.json", static_cast<double>(text.size()));
  text.copy(room.data(), room.size());
  session.load();
}

std::string innWith(std::string_view greeting) {
  return fill(R"({ "start": "hi", "variables": { "asked": false },
    "characters": { "ada": { "faces": { "calm": "calm.png" } } },
    "npcs": { "ada": { "conversation": "a", "barks": { "bell": "Noon, and {weather()}." } } },
    "elements": {
      "hi": { "speaker": "ada", "npc": "{} It looks like [b]{weather()}[/b].", "tags": ["first"], "character": {
        "ask": { "text": "Is it {weather()}?", "action": { "name": "ask", "result": "$asked" }, "followup": "hi" },
        "bye": { "text": "Bye", "if": "$asked", "locked": "Ask first.", "followup": "bye" } } },
      "bye": { "npc": "Mind the {weather()}.", "stage": { "background": "road.png" } } } })",
              {greeting});
}

void readEverything(ToolSession& session) {
  for (const Json& json : {session.planTyping({1, 2, 3}, 40), session.lineText(), session.history(), session.stage(),
                           session.conversation(), session.conversations(), session.characters(), session.languages(),
                           session.assetsAhead("")}) {
    REQUIRE(ParsedJson(json.text).isValid());
  }
  REQUIRE(session.readingTime() < 60'000);
}

}  // namespace

TEST_CASE("a game's function may read the session while a reload shows the line again") {
  Heard heard;
  ToolSession session(1, std::make_unique<Listener>(heard));
  session.defineFunction("weather", {});
  load(session, innWith("Morning."));
  session.start("a", "");
  int calls = 0;
  heard.duringFunction = [&] {
    ++calls;
    readEverything(session);
  };
  load(session, innWith("Good evening."));
  CHECK(calls > 0);
  CHECK(heard.text.find("Good evening. It looks like rain.") != std::string::npos);
}

TEST_CASE("a session takes any calls in any order, also from inside a game's function") {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    Heard heard;
    ToolSession session(1, std::make_unique<Listener>(heard));
    session.defineFunction("weather", {});
    session.watchChanges();

    std::string save;
    int npc = -1;
    const std::vector<std::function<void()>> calls{
        [&] { load(session, innWith(random.below(2) == 0 ? "Morning." : "Evening.")); },
        [&] { load(session, "{ broken"); },
        [&] { session.start("a", ""); },
        [&] { session.advance(); },
        [&] { session.choose(random.below(3)); },
        [&] { session.finishAction(heard.ticket, Value::ofBoolean(true)); },
        [&] { session.reveal(random.below(40)); },
        [&] { session.back(); },
        [&] { session.stop(); },
        [&] { save = session.save(""); },
        [&] { session.restore(save); },
        [&] { session.set("asked", Value::ofBoolean(random.below(2) == 0)); },
        [&] { session.setLanguage("de"); },
        [&] { npc = session.addNpc("ada", "", "", 0, 0, std::nullopt); },
        [&] { session.removeNpc(npc); },
        [&] { session.cue("bell"); },
        [&] { session.tick(random.below(3000)); },
        [&] { session.talkTo(npc); },
        [&] { session.pinStart("a", "1"); },
        [&] { session.startAtPin(); },
        [&] { readEverything(session); },
    };
    const auto makeOne = [&] { calls[random.below(nextIndex(calls))](); };
    heard.duringFunction = [&] {
      const std::function<void()> own = std::exchange(heard.duringFunction, nullptr);
      readEverything(session);
      makeOne();
      heard.duringFunction = own;
    };
    for (int step = 0; step < 200; ++step) makeOne();

    heard.duringFunction = nullptr;
    load(session, innWith("At last."));
    session.start("a", "");
    REQUIRE(heard.text.find("At last.") != std::string::npos);
  }
}

TEST_CASE("a document's refused step leaves no trace") {
  Heard heard;
  DocumentSession document("a.json", innWith("Morning."), std::make_unique<Listener>(heard));
  const Json before = document.graph("a");
  document.beginStep("", 1000);
  document.addMember("a", "bye");
  document.unlink("a", {"elements", "hi", "character", "bye", "followup"});
  document.removeResponse("a", {"elements", "hi", "character", "ask"});
  document.paste("a", R"({ "x": { "npc": "X", "position": [1, 2] } })");
  CHECK(heard.refusal.empty());
  CHECK(document.graph("a").text != before.text);
  document.tidy("elsewhere");
  CHECK(heard.refusal.find("edit-refused") != std::string::npos);
  document.cancelStep();
  CHECK(document.graph("a").text == before.text);
}

}  // namespace palaver::test
