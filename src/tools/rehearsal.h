#pragma once

#include <vector>

#include "runtime/engine.h"
#include "tools/playtest/scripted_stand_in.h"

namespace palaver {

// Lets an engine play its story with no game: it answers for the game's functions, actions and variables, and follows
// the outcomes of a playtester's finding. It is good until the engine loads another story.
class Rehearsal {
 public:
  Rehearsal(Engine& engine, const LoadResult& loaded, std::vector<uint32_t> outcomes)
      : story_(engine.context().story),
        host_(readHostValues(loaded, problems_)),
        relevance_(*story_),
        outcomes_(std::move(outcomes)),
        standIn_(engine.context(), relevance_, host_) {
    standIn_.isWatched = true;
    standIn_.fallback = ScriptedStandIn::Fallback::Natural;
    standIn_.begin(outcomes_);
  }

 private:
  std::shared_ptr<const Story> story_;
  // `check` reports these.
  Diagnostics problems_;
  HostValues host_;
  Relevance relevance_;
  std::vector<uint32_t> outcomes_;
  ScriptedStandIn standIn_;
};

}  // namespace palaver
