#pragma once

#include <queue>

#include "tools/playtest/findings.h"
#include "tools/playtest/guided/appraiser.h"
#include "tools/playtest/guided/entries.h"
#include "tools/playtest/guided/plays.h"

namespace palaver {

class TrapTest;

// What a play is steered toward.
struct Goal {
  const Guide& guide;
  std::function<bool()> isMet;
  TrapTest* traps = nullptr;
};

// Looks through one conversation from one state. It tries each response once and not in every order, and goes on from
// wherever most has been gained, so it takes about as long as reading the conversation through.
class Look {
 public:
  // A way to get through the conversation.
  struct Ending {
    Index lead;
    Worth worth;
  };

  Look(PlaytestSetup& setup, Simulator& simulator, Appraiser& appraiser, Plays& plays, Findings& findings,
       uint64_t seed);

  // Responses that have been tried are not tried again, even from another conversation, until this is called.
  void forget();
  // Returns those that are worth anything, the best first. They last until the next look.
  const std::vector<Ending>& run(Index play, Index entry, const Goal* goal);
  // Adds a lead to the plays.
  Index keep(Index lead);
  [[nodiscard]] Spot spotOf(Index lead) const { return leads_[lead].spot; }

  Entries entries;
  // The play that first came to the setup's wanted node.
  Index wayToWanted = kNone;
  // Whether to try responses, and settle ties, in a random order.
  bool shuffles = false;
  Random random;
  size_t turns = 0;

 private:
  struct Lead {
    Spot spot;
    Index before = kNone;
    Move move;
    std::vector<uint32_t> outcomes;
    Worth worth;
    Index kept = kNone;
    bool hasMoved = false;
    bool hasTriedLeaving = false;
    bool mustGoOn = false;
    // How many of the entry's doors it has been through.
    size_t doorsPassed = 0;
  };
  struct Passes {
    uint32_t count = 0;
    uint32_t bestGain = 0;
  };

  std::optional<Move> nextMove(Lead& lead);
  [[nodiscard]] Index stageOf(const Lead& lead) const;
  bool mayPass(const Lead& lead);
  void tryOutcomes(Index from, Move move);
  // Returns whether it came to a node that no look had.
  bool note(Index from, Move move, Spot spot);
  void noteFault(Index lead);

  PlaytestSetup& setup_;
  Simulator& simulator_;
  Appraiser& appraiser_;
  Plays& plays_;
  Findings& findings_;
  std::vector<uint8_t> isSeen_;
  // The moves that lead into a silent loop, which is slow to run to its limit.
  ankerl::unordered_dense::set<uint64_t> loops_;

  // These two go by a node and a stage, which is mostly the distance from the goal.
  ankerl::unordered_dense::set<uint64_t> tried_;
  ankerl::unordered_dense::map<uint64_t, Passes> passes_;

  Index entry_ = kNone;
  Entries::Entry way_;
  const Goal* goal_ = nullptr;
  std::vector<Lead> leads_;
  NumberedSet<Spot> spots_;
  // The harmless first, then the nearest to the goal, the most gainful and the newest.
  std::priority_queue<std::tuple<bool, uint32_t, uint32_t, Index>> queue_;
  std::vector<Ending> endings_;
  Worth best_;
  bool hasEnded_ = false;
  size_t deadline_ = 0;
  std::vector<Move> moves_;
};

}  // namespace palaver
