#pragma once

#include <vector>

#include "tools/finding.h"
#include "tools/playtest/routes.h"

namespace palaver {

// Words what the playtester comes upon, once for each place.
class Findings {
 public:
  explicit Findings(const Story& story) : story_(story), canEnd_(story.conversations.items.size()) {}

  void addFailure(const Diagnostic& fault, const Trail& trail, Simulator& simulator);
  // The trail ends at a spot from which the conversation cannot end.
  void addDeadEnd(Spot stuck, bool wasOpen, const Trail& trail, Simulator& simulator);
  void addFrom(const Search& search, Simulator& simulator);
  void noteEnding(Index conversation) { canEnd_[conversation] = 1; }
  // `complete` says that every state was searched.
  std::vector<Finding> take(bool complete);

 private:
  struct DeadEnd {
    Index node;
    Index conversation;
    Replay replay;
    bool restsOnGuess;
    // Whether the conversation could still have ended just before.
    bool wasOpen;
  };

  [[nodiscard]] bool knowsDeadEnd(Index node) const;
  void addDeadEnds(const Search& search, const Routes& routes, Simulator& simulator);
  // Plays the trail again to put it into words.
  Replay retell(const Trail& trail, Simulator& simulator, bool& restsOnGuess) const;

  const Story& story_;
  std::vector<uint8_t> canEnd_;
  std::vector<Finding> failures_;
  std::vector<DeadEnd> deadEnds_;
};

}  // namespace palaver
