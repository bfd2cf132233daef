#pragma once

#include <vector>

#include "tools/finding.h"
#include "tools/playtest/routes.h"

namespace palaver {

// Words what the playtester comes upon, once for each place.
class Findings {
 public:
  explicit Findings(const Story& story)
      : story_(story), canEnd_(story.conversations.items.size()), isDeadEnd_(story.nodes.size()) {}

  [[nodiscard]] bool wantsFailure(const Diagnostic& fault) const;
  void addFailure(Diagnostic fault, const Trail& trail, Simulator& simulator);
  // The trail ends at a spot from which the conversation cannot end, and only goes round `nodes`. `wasOpen` says that
  // just before, it still could.
  void addDeadEnd(Spot stuck, std::span<const Index> nodes, bool wasOpen, const Trail& trail, Simulator& simulator);
  // The trail ends by coming to the wanted node.
  void addWay(const Trail& trail, Simulator& simulator);
  void addFrom(const Search& search, Simulator& simulator);
  void noteEnding(Index conversation) { canEnd_[conversation] = 1; }
  [[nodiscard]] bool hasFaultAt(Place place) const;
  // Whether a node is part of a trap or a silent loop that has been found.
  [[nodiscard]] bool isDeadEnd(Index node) const { return isDeadEnd_[node] != 0; }
  // `complete` says that nothing is undecided.
  std::vector<Finding> take(bool complete);

  std::optional<Replay> way;

 private:
  struct DeadEnd {
    Index node;
    Index conversation;
    Replay replay;
    bool restsOnGuess;
  };

  [[nodiscard]] bool wantsDeadEnd(std::span<const Index> nodes, Index conversation, bool wasOpen) const;
  void addDeadEnds(const Search& search, const Routes& routes, Simulator& simulator);
  // Plays the trail again to put it into words.
  Replay narrate(const Trail& trail, Simulator& simulator, bool& restsOnGuess) const;

  const Story& story_;
  std::vector<uint8_t> canEnd_;
  // By node: 1 in a dead end, and 2 if that has been told as a trap.
  std::vector<uint8_t> isDeadEnd_;
  std::vector<Finding> failures_;
  // Those that came only of a guess of the wrong type.
  std::vector<Diagnostic> dismissed_;
  // Apart, so that conversations with no ending never crowd out a trap.
  std::vector<DeadEnd> traps_;
  std::vector<DeadEnd> endless_;
};

}  // namespace palaver
