#pragma once

#include <vector>

#include "runtime/engine.h"
#include "tools/playtest/stand_in.h"

namespace palaver {

// Lets an engine play its story with no game: it answers for the game's functions, actions and variables, and follows
// the luck of a playtester's finding. It is good until the engine loads another story.
class Rehearsal {
 public:
  Rehearsal(Engine& engine, std::vector<uint32_t> luck)
      : story_(engine.context().story),
        host_(readHostValues(*story_, problems_)),
        relevance_(*story_),
        luck_(std::move(luck)),
        standIn_(engine.context(), relevance_, host_) {
    standIn_.fallback = StandIn::Fallback::Natural;
    standIn_.begin(luck_);
  }

 private:
  std::shared_ptr<const Story> story_;
  // `check` reports these.
  Diagnostics problems_;
  HostValues host_;
  Relevance relevance_;
  std::vector<uint32_t> luck_;
  StandIn standIn_;
};

}  // namespace palaver
