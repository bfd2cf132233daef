#pragma once

#include <deque>
#include <map>

#include "tools/playtest/guided/look.h"

namespace palaver {

// Plays a story as one who wants to see all of it would: in one long play, which takes whatever opens something up and
// puts off what spends or closes anything. It proves nothing, but all that it comes to is real.
class Explorer {
 public:
  // The ranges must hold with no node blocked.
  Explorer(PlaytestSetup& setup, Model& model, const Ranges& ranges, Findings& findings, uint64_t seed);

  // Plays the story through, and then a little way down each turning that it did not take.
  void survey();
  // Plays toward a goal. Each attempt goes about it in another way.
  void pursue(const Goal& goal, std::span<const Guide* const> others, uint32_t attempt);
  // Gives the findings the way to the setup's wanted node, if it has come there.
  void tellWay();

  Simulator simulator;
  size_t turns = 0;

 private:
  // A turning that was not taken.
  struct Branch {
    Index before;
    Index play;
    Index entry;
  };

  [[nodiscard]] bool mustStop(const Goal* goal);
  void beginPlay(Index play, const Appraiser::Taste& taste);
  // With `sweeps`, it ends only once no conversation at all has anything to give.
  void playOn(const Goal* goal, bool sweeps);
  // Returns whether the play went on through it.
  bool visit(Index entry, const Goal* goal, Worth::Urge leastUrge);
  void queue(Index entry);
  void queueEntriesInto(Index conversation);
  void queueReaders(Index before, Index after);
  void followBranches();
  [[nodiscard]] std::vector<Index> nearestStops(const Guide& guide, bool spends);

  Model& model_;
  Findings& findings_;
  Appraiser appraiser_;
  Plays plays_;
  Look look_;
  // Every moment between conversations at which a play has been.
  std::vector<Index> stops_{0};
  std::deque<Branch> branches_;

  // The play that is under way.
  Index play_ = 0;
  std::deque<Index> due_;
  std::vector<uint8_t> isDue_;
  // By entry.
  std::map<Index, Worth> putOff_;
};

}  // namespace palaver
