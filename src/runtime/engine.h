#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "runtime/events.h"
#include "runtime/world.h"
#include "story/story.h"

namespace palaver {

// A story being played. Calls queue events, which the host takes once the call has returned.
class Engine {
 public:
  void setStory(std::shared_ptr<const Story> story);
  [[nodiscard]] const Story& story() const { return *story_; }

  Status start(std::string_view key);
  Status advance();
  Status choose(double index);
  void stop();
  [[nodiscard]] Waiting waiting() const { return waiting_; }

  World& world() { return world_; }
  [[nodiscard]] bool canTalk(Index npc) const;
  Status talkTo(Index npc, TalkResult& result);
  [[nodiscard]] Index nearestNpc() const { return waiting_ == Waiting::Nothing ? world_.nearest() : kNone; }

  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  void clearEvents() { events_.clear(); }

 private:
  void open(Index conversation);
  void close(EndReason reason);
  void runFrom(Index node);

  std::shared_ptr<const Story> story_ = std::make_shared<Story>();
  World world_;
  std::vector<Event> events_;
  Waiting waiting_ = Waiting::Nothing;
  Index conversation_ = kNone;
  Index node_ = kNone;
  std::vector<Choice> choices_;
};

}  // namespace palaver
