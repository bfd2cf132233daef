#include "tools/playtest/confirming.h"

#include <algorithm>

#include "tools/rehearsal.h"
#include "tools/route_walk.h"

namespace palaver {
namespace {

class Replayer {
 public:
  Replayer(const LoadResult& loaded, const Replay& replay) {
    if (!engine_.setStory(loaded.story).ok()) return;
    const Rehearsal rehearsal(engine_, loaded, replay.outcomes);
    RouteWalk walk(replay);
    for (std::optional<RouteMove> move; (move = walk.next(engine_)) && walk.make(*move, engine_).ok();) {
      while (const uint32_t ticket = takeEvents()) {
        if (!engine_.finishAction(ticket, {}).ok()) return;
      }
    }
    const Route rest = walk.remaining();
    isWhole = rest.starts.empty() && rest.choices.empty();
    isOpen = engine_.talk().isOpen();
  }

  // Whether it has made every start and choice.
  bool isWhole = false;
  bool isOpen = false;
  std::vector<Diagnostic> faults;

 private:
  // Returns the ticket that the story waits for, or zero.
  uint32_t takeEvents() {
    uint32_t ticket = 0;
    for (const Event& event : engine_.events()) {
      if (const auto* error = std::get_if<ErrorEvent>(&event)) faults.push_back(error->diagnostic);
      if (const auto* action = std::get_if<ActionEvent>(&event)) ticket = std::max(ticket, action->ticket);
      if (const auto* stage = std::get_if<StageEvent>(&event)) ticket = std::max(ticket, stage->ticket);
    }
    return ticket;
  }

  Engine engine_;
};

}  // namespace

void dropUnconfirmed(const LoadResult& loaded, Playtest& playtest) {
  if (playtest.way && !Replayer(loaded, *playtest.way).isWhole) playtest.way.reset();
  std::erase_if(playtest.findings, [&](const Finding& finding) {
    if (!finding.replay) return false;
    const Replayer played(loaded, *finding.replay);
    const bool isDeadEnd = isOneOf(finding.diagnostic.code, {"trap", "no-ending"});
    const auto isSame = [&](const Diagnostic& fault) { return isSameProblem(fault, finding.diagnostic); };
    if (played.isWhole && (isDeadEnd ? played.isOpen : std::ranges::any_of(played.faults, isSame))) return false;
    const Index node = finding.node;
    playtest.undecided.push_back(
        {isDeadEnd ? Undecided::Kind::Trap : Undecided::Kind::Fault, loaded.story->nodes[node].place, node});
    if (playtest.coverage == Playtest::Coverage::Complete) playtest.coverage = Playtest::Coverage::Approximate;
    return true;
  });
}

}  // namespace palaver
