#pragma once

#include <vector>

#include "tools/finding.h"
#include "tools/playtest/routes.h"

namespace palaver {

// Words what the playtester comes upon, once for each place.
class Findings {
 public:
  explicit Findings(const Story& story) : story_(story), canEnd_(story.conversations.items.size()) {}

  [[nodiscard]] bool wantsFailure(const Diagnostic& fault) const;
  void addFailure(Diagnostic fault, const Trail& trail, Simulator& simulator);
  // The trail ends at a spot from which the conversation cannot end. `wasOpen` says that just before, it still could.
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
  };

  [[nodiscard]] bool wantsDeadEnd(Index node, Index conversation, bool wasOpen) const;
  void addDeadEnds(const Search& search, const Routes& routes, Simulator& simulator);
  // Plays the trail again to put it into words.
  Replay narrate(const Trail& trail, Simulator& simulator, bool& restsOnGuess) const;

  const Story& story_;
  std::vector<uint8_t> canEnd_;
  std::vector<Finding> failures_;
  // Those that came only of a guess of the wrong type.
  std::vector<Diagnostic> dismissed_;
  // Apart, so that conversations with no ending never crowd out a trap.
  std::vector<DeadEnd> traps_;
  std::vector<DeadEnd> endless_;
};

}  // namespace palaver
