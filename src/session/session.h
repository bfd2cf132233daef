#pragma once

#include <memory>
#include <optional>

#include "runtime/engine.h"
#include "session/turn_batch.h"

namespace palaver {

// One engine as JavaScript sees it. src/bindings names its methods to Embind and does nothing else, so the native tests
// reach all of this.
//
// Every call, here and in the tools, works in one way: its result is returned, and before that its events and its
// refusal, if it has one, go to the callbacks. After a refusal the result means nothing.
class Session {
 public:
  Session(double seed, std::unique_ptr<Callbacks> callbacks);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  // Plays a story that writeImage() wrote, as a load would.
  void loadImage(const std::string& image);

  [[nodiscard]] Json conversations() const;
  Json headers(const std::string& title);
  [[nodiscard]] Json conversation() const;
  [[nodiscard]] Waiting waiting() const { return engine_.talk().waiting(); }
  void start(const std::string& key, const std::string& element);
  void advance();
  void choose(double index);
  void timeOut();
  void stop() { report(engine_.stop()); }
  void shutDown() { report(engine_.shutDown()); }
  void finishAction(uint32_t ticket, const Value& result) { report(engine_.finishAction(ticket, result)); }
  void failAction(uint32_t ticket, const std::string& reason) { report(engine_.failAction(ticket, reason)); }

  [[nodiscard]] bool canGoBack() const { return engine_.talk().canGoBack(); }
  bool back();
  [[nodiscard]] bool canLeave() const { return engine_.talk().canLeave(); }
  bool leave();
  [[nodiscard]] Json history() const;
  // The actions that have yet to reach the game come as a JSON list, each with its `ticket`. Empty for none.
  std::string save(const std::string& unsentActions);
  Json restore(const std::string& save);

  [[nodiscard]] Json lineText() const;
  [[nodiscard]] Json planTyping(const std::vector<uint32_t>& ends, double speed) const;
  void reveal(uint32_t offset) { report(engine_.reveal(offset)); }
  [[nodiscard]] uint32_t readingTime() const;
  [[nodiscard]] uint32_t timeLimit() const { return engine_.talk().timeLimit(); }

  [[nodiscard]] Json stage() const;
  [[nodiscard]] Json characters() const;
  [[nodiscard]] Json assetsAhead(const std::string& key) const;
  void playMusic(const std::string& track, const std::string& mix) { report(engine_.playMusic(track, mix)); }
  void pauseMusic(bool paused) { report(engine_.pauseMusic(paused)); }

  [[nodiscard]] Json languages() const;
  [[nodiscard]] std::string language() const { return std::string(engine_.language()); }
  void setLanguage(const std::string& tag) { report(engine_.setLanguage(tag)); }

  Json get(const std::string& name);
  void set(const std::string& name, const Value& value);
  void watchChanges() { engine_.watchChanges(true); }
  // The names of the result's type and then the parameters'. There are none for a function with no signature.
  void defineFunction(const std::string& name, const std::vector<std::string>& types);
  void setSaliency(const std::string& name) { report(engine_.setSaliency(name)); }

  // NPCs go by their slots. One that has been removed has -1.
  int addNpc(const std::string& id, const std::string& conversation, const std::string& profile, double x, double y,
             std::optional<double> range);
  void removeNpc(int npc) { report(engine_.removeNpc(slotOf(npc))); }
  void moveNpc(int npc, double x, double y) { report(engine_.moveNpc(slotOf(npc), {x, y})); }
  void movePlayer(double x, double y) { report(engine_.movePlayer({x, y})); }
  void tick(double milliseconds) { report(engine_.tick(milliseconds)); }
  void cue(const std::string& name) { report(engine_.cue(name, kNone)); }
  void cueNpc(int npc, const std::string& name) { report(engine_.cue(name, slotOf(npc))); }
  void setAmbient(std::optional<double> hearing, std::optional<double> maxBubbles);
  [[nodiscard]] bool isChatting(int npc) const { return engine_.isChatting(slotOf(npc)); }
  [[nodiscard]] bool canTalk(int npc) const { return engine_.canTalk(slotOf(npc)); }
  Json talkTo(int npc);
  [[nodiscard]] int nearestNpc() const { return static_cast<int>(engine_.nearestNpc()); }

 protected:
  // Hands a call's outcome to the callbacks, and returns whether the call went through.
  bool report(const Status& status);

  Engine engine_;

 private:
  // -1 must not become kNone, which a cue takes for everyone.
  static Index slotOf(int npc) { return npc < 0 ? kNone - 1 : static_cast<Index>(npc); }
  void sendEvents();

  std::unique_ptr<Callbacks> callbacks_;
  TurnBatch batch_;
};

}  // namespace palaver
