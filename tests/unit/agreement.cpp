// Whatever the playtester reaches, a game reaches by the same steps.
#include <string>
#include <vector>

#include "support.h"
#include "tools/playtest/routes.h"

namespace palaver::test {
namespace {

// Makes a story of conversations for the player, for barks and for talks, which share their variables and call each
// other. No two lines are alike, and nothing is left to chance.
class StoryMaker {
 public:
  explicit StoryMaker(uint64_t seed) : random_{seed} {}

  std::string story() {
    std::string conversations;
    for (const char* key : kKeys) conversations += fill(R"("{}": {},)", {key, conversation(key)});
    return fill(R"({ "variables": { "a": false, "b": false, "c": false }, "host": { "actions": { "ask": [true] } },
      "npcs": { "ada": { }, "bo": { },
        "hen": { "barks": { "bell": { "conversation": "bark", {} }, "horn": { "from": [{ {} "npc": "Hen" }] } } } },
      "talks": { "talk": { "between": ["ada", "bo"], "cooldown": 0, {} } },
      "conversations": { {} } })",
                {availability(), effects(), availability(), conversations});
  }

 private:
  static constexpr std::array<const char*, 4> kKeys{"inn", "mill", "bark", "talk"};
  static constexpr uint32_t kElements = 4;

  bool oneIn(uint32_t count) { return random_.below(count) == 0; }
  std::string variable() { return {'$', static_cast<char>('a' + random_.below(3))}; }
  std::string condition() { return fill(R"("if": "{}{}",)", {oneIn(2) ? "not " : "", variable()}); }
  std::string availability() { return (oneIn(3) ? condition() : "") + (oneIn(8) ? R"("once": true,)" : ""); }

  std::string effects() {
    switch (random_.below(8)) {
      case 0: return fill(R"("set": "{} = true",)", {variable()});
      case 1: return fill(R"("set": "{} = not {}",)", {variable(), variable()});
      case 2: return fill(R"("action": { "name": "ask", "result": "{}" },)", {variable()});
      case 3: return R"("action": ["bow", "wait 1"],)";
      default: return "";
    }
  }

  // Links lead only forwards, so that no loop is silent.
  std::string wayOn(uint32_t from) {
    if (from + 1 == kElements) return "";
    const auto later = [&] { return formatNumber(from + 1 + random_.below(kElements - from - 1)); };
    switch (random_.below(8)) {
      case 0: return fill(R"("branch": [{ {} "followup": {} }], "followup": {},)", {condition(), later(), later()});
      case 1:
        return fill(R"("call": { "conversation": "{}", "element": {} }, "followup": {},)",
                    {otherKey(), later(), later()});
      case 2: return fill(R"("jump": { "conversation": "{}", "element": {} },)", {otherKey(), later()});
      default: return fill(R"("followup": {},)", {later()});
    }
  }

  const char* otherKey() { return kKeys[random_.below(kKeys.size())]; }

  std::string conversation(std::string_view key) {
    std::string elements;
    for (uint32_t index = 0; index < kElements; ++index) {
      std::string responses;
      for (uint32_t count = oneIn(2) ? 0 : 2 + random_.below(2); count > 0; --count) {
        responses += fill(R"("{}": { {} {} {} "text": "Yes" },)",
                          {formatNumber(count), availability(), effects(), wayOn(index)});
      }
      const std::string id = formatNumber(index);
      elements += fill(R"("{}": { {} {} {} "character": { {} }, "npc": "{} {}" },)",
                       {id, availability(), effects(), wayOn(index), responses, key, id});
    }
    return fill(R"({ "start": 0, "elements": { {} } })", {elements});
  }

  Random random_;
};

// Makes the playtester's moves with nothing but the calls that a game has.
class Game {
 public:
  explicit Game(const std::shared_ptr<const Story>& story) : story_(*story) { call(engine_.setStory(story)); }

  // Returns the line that then shows, in the box or in a bubble. It is empty if there is none.
  std::string play(Move move) {
    if (move.kind == Move::Kind::Start) {
      start(move.index);
    } else if (move.kind == Move::Kind::Leave) {
      bool left = false;
      cast_.empty() ? call(engine_.leave(left)) : sendAway();
    } else if (!cast_.empty()) {
      tick();
    } else {
      call(move.kind == Move::Kind::Choose ? engine_.choose(move.index) : engine_.advance());
    }
    while (line_.empty() && !cast_.empty() && engine_.world()[cast_.front()].talk != nullptr) tick();
    if (line_.empty()) sendAway();
    return line_;
  }

  size_t bubbles = 0;

 private:
  void start(Index conversation) {
    const auto routine = std::ranges::find(story_.routines, conversation,
                                           [&](const Routine& own) { return story_.nodes[own.start].conversation; });
    if (routine == story_.routines.end()) return call(engine_.start(story_.keyOf(conversation)));
    bringIn(routine->lead);
    for (const Part& part : routine->partners.of(story_.parts)) bringIn(part.profile);
    routine->partners.empty() ? call(engine_.cue(story_.view(routine->name), cast_.front())) : tick();
  }

  void bringIn(Index profile) {
    call(engine_.addNpc({std::string(story_.view(story_.npcs[profile].id))}, cast_.emplace_back()));
  }

  void sendAway() {
    for (const Index npc : std::exchange(cast_, {})) call(engine_.removeNpc(npc));
  }

  // Long enough for any line to be read.
  void tick() { call(engine_.tick(20'000)); }

  // Reads a call's events, and answers the action that the story waits for, if there is one.
  void call(const Status& status) {
    if (!status.ok()) FAIL(status.refusal().message);
    uint32_t ticket = 0;
    for (const Event& event : engine_.events()) {
      if (const auto* error = std::get_if<ErrorEvent>(&event)) FAIL(error->diagnostic.message);
      if (const auto* line = std::get_if<LineEvent>(&event)) line_ = line->text;
      if (const auto* action = std::get_if<ActionEvent>(&event)) ticket = action->ticket;
      if (std::holds_alternative<EndEvent>(event)) line_.clear();
      if (const auto* bubble = std::get_if<BubbleEvent>(&event)) {
        line_ = bubble->bubble ? bubble->bubble->line.text : "";
        bubbles += line_.empty() ? 0 : 1;
      }
    }
    engine_.clearEvents();
    if (ticket != 0) call(engine_.finishAction(ticket, Value::ofBoolean(true)));
  }

  const Story& story_;
  Engine engine_;
  std::vector<Index> cast_;
  std::string line_;
};

}  // namespace

TEST_CASE("a game reaches each line that the playtester does, by the same steps, in the box and in bubbles") {
  constexpr Index kMostRoutes = 60;
  size_t bubbles = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    const std::string text = StoryMaker(seed).story();
    CAPTURE(seed, text);
    const LoadResult loaded = load(text);
    if (!loaded.story) FAIL(loaded.status().refusal().message);
    const Story& story = *loaded.story;
    Diagnostics diagnostics;
    const HostValues host = readHostValues(loaded, diagnostics);
    PlaytestSetup setup(loaded.story, host, {SIZE_MAX / Budget::kWorkAMove, SIZE_MAX});
    Simulator simulator(setup);
    Search search(simulator, {}, Search::Scope::Story);
    search.run(6000);
    const Routes routes(search);

    // The first edge to each line, and then a spread of the rest.
    std::vector<uint8_t> isTried(story.nodes.size());
    const auto edges = static_cast<Index>(search.edges.size());
    for (Index edge = 0; edge < edges; ++edge) {
      const Index reached = search.spots[search.edges[edge].to].node;
      const bool isNew = reached != kNone && std::exchange(isTried[reached], 1) == 0;
      if (!isNew && edge % (1 + (edges / kMostRoutes)) != 0) continue;
      const Trail trail = routes.through(edge);
      Game game(loaded.story);
      for (size_t step = 0; step < trail.size(); ++step) {
        const Index node = step + 1 < trail.size() ? trail[step + 1].from.node : reached;
        CAPTURE(edge, step);
        REQUIRE(game.play(trail[step].move) == (node == kNone ? "" : story.textOf(node)));
      }
      bubbles += game.bubbles;
    }
  }
  CHECK(bubbles > 1000);
}

}  // namespace palaver::test
