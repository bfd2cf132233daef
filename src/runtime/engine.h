#pragma once

#include <memory>
#include <string_view>

#include "runtime/ambient/ambient.h"
#include "runtime/ambient/world.h"
#include "runtime/presenting/lookahead.h"
#include "runtime/saving/save.h"
#include "runtime/stepping/player_talk.h"

namespace palaver {

struct Restored {
  // Closed means that the save's line is gone from the story, with all that came after it.
  enum class Outcome : uint8_t { Idle, Resumed, Closed };
  Outcome outcome = Outcome::Idle;
  std::vector<SaveNote> notes;
};

inline constexpr Keywords<Restored::Outcome, 3> kOutcomeNames{{{"idle", Restored::Outcome::Idle},
                                                               {"resumed", Restored::Outcome::Resumed},
                                                               {"closed", Restored::Outcome::Closed}}};
inline std::string_view nameOf(Restored::Outcome outcome) { return wordFor(kOutcomeNames, outcome); }

// A story being played. No call runs the game's listeners: it leaves its events to be read once it has returned.
class Engine {
 public:
  explicit Engine(uint64_t seed = 0)
      : context_(std::make_shared<Story>(), Random{seed}),
        talk_(context_, outbox_, index_),
        ambient_(context_, world_, outbox_) {}
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Keeps the state and the place in an open conversation, just as a save would.
  Status setStory(const std::shared_ptr<const Story>& story);
  [[nodiscard]] const Story& story() const { return *context_.story; }

  // With an element, it begins there instead of at its start.
  Status start(const std::string_view& key, const std::string_view& element = {});
  Status advance();
  Status choose(double index);
  Status finishAction(uint32_t ticket, const Value& result);
  Status failAction(uint32_t ticket, const std::string_view& reason);
  Status reveal(uint32_t offset);
  Status timeOut();
  Status stop();
  // The player walks out, and loses nothing by it. `left` is false where the writer does not allow that.
  Status leave(bool& left);
  // Ends the conversation and every bubble.
  Status shutDown();
  Status back(bool& went);
  [[nodiscard]] const PlayerTalk& talk() const { return talk_; }

  // A name may have its `$`. A variable that nothing has set gives no value.
  Status get(std::string_view name, Value& value);
  Status set(std::string_view name, const Value& value);
  // Change events are made only while this is on.
  void watchChanges(bool on) { context_.state.watchChanges = on; }
  Status defineFunction(const FunctionSignature& signature, const HostFunction& function);
  // For Loader::load, which checks a story's calls against them.
  [[nodiscard]] std::span<const FunctionSignature> signatures() const { return context_.functions.signatures(); }
  Status setSaliency(const std::string_view& name);

  // The wish is kept, so a translation that is loaded later takes effect. It is no part of a save.
  Status setLanguage(const std::string_view& tag);
  // The tag of the loaded language that serves the wish best.
  [[nodiscard]] std::string_view language() const {
    const std::vector<Index>& translations = context_.locale.translations();
    return story().view(story().languages[translations.empty() ? kSourceLanguage : translations.front()].tag);
  }
  void setPluralRules(const HostFunction& rules) { context_.locale.pluralRules = rules; }
  void setLikelyTags(const LikelyTag& likely) { context_.locale.likelyTag = likely; }

  [[nodiscard]] StageView stage() const { return viewOf(context_.state.stage, story()); }
  // An empty track stops the music, and an empty mix is the track's first.
  Status playMusic(const std::string_view& track, const std::string_view& mix);
  Status pauseMusic(bool paused);
  // For the open conversation, or with a key for the start of that one.
  [[nodiscard]] AssetList assetsAhead(const std::string_view& key) const;

  // A host that saves while it is still delivering events lists the actions that it has yet to deliver. Restoring then
  // fires those. A save that would be too large to restore is refused.
  Status save(std::string& text, std::vector<ActionEvent> unsent = {}) const;
  Status restore(const std::string_view& text, Restored& restored);

  [[nodiscard]] const World& world() const { return world_; }
  Status addNpc(const NpcOptions& options, Index& npc);
  Status removeNpc(Index npc);
  Status moveNpc(Index npc, Point position) { return world_.move(npc, position); }
  Status movePlayer(Point position) { return world_.movePlayer(position); }
  // Lets time pass for barks and talks between NPCs. While a conversation is open it stands still.
  Status tick(double milliseconds);
  // Has one NPC, or with kNone any within hearing, bark about something that has happened.
  Status cue(const std::string_view& name, Index npc);
  Status setAmbient(std::optional<double> hearing, std::optional<double> maxBubbles);
  [[nodiscard]] bool canTalk(Index npc) const;
  // Whether it is in a talk with other NPCs.
  [[nodiscard]] bool isChatting(Index npc) const;
  Status talkTo(Index npc, TalkResult& result);
  [[nodiscard]] Index nearestNpc() const { return talk_.isOpen() ? kNone : world_.nearest(); }

  // The events of the last call that could make any. They and their text last until the next such call.
  [[nodiscard]] const std::vector<Event>& events() const { return outbox_.events; }
  void clearEvents() { outbox_.clear(); }
  // For the writer's tools, which stand in for the game.
  Context& context() { return context_; }
  // Whether one of the game's functions is running. The story may then be read, but not changed or saved.
  [[nodiscard]] bool busy() const { return context_.functions.isRunning(); }

 private:
  // Returns false while the story may not be changed.
  bool beginStep();
  // Runs a call that may make events.
  template <typename Call>
  Status step(Call call);
  // Of any size.
  [[nodiscard]] std::string writeState(std::vector<ActionEvent> unsent) const;
  Status checkVariable(const std::string_view& name) const;
  // The variable's value in the present state, whether or not the story uses it.
  [[nodiscard]] Value valueOf(const std::string_view& name) const;
  // Takes the state away from the caller.
  void adopt(OpenedSave& opened, const std::shared_ptr<const Story>& story);

  Context context_;
  Outbox outbox_;
  // Saving fills it in as it goes.
  mutable StoryIndex index_;
  PlayerTalk talk_;
  World world_;
  Ambient ambient_;
  std::vector<Mark> spareMarks_;
};

}  // namespace palaver
