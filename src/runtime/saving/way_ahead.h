#pragma once

#include "runtime/stepping/runner.h"
#include "story/matching/outline.h"

namespace palaver {

// What play may come to from a cursor, whatever the conditions come to. A spent `once` is passed over.
class WayAhead {
 public:
  struct Step {
    Index item;
    // How many menus, or ends of a talk, come before it.
    uint8_t distance;
    // Whether play comes to it whichever way it goes. The responses of such a menu count too.
    bool isSure;
  };

  // It looks at no more than `reach` nodes, and at fewer where the ways multiply.
  WayAhead(const Outline& outline, const State& state, const Cursor& cursor, size_t reach);

  // Null for an item that is not among the steps.
  [[nodiscard]] const Step* find(Index item) const;
  // kOutOfReach for such an item.
  [[nodiscard]] uint8_t distanceTo(Index item) const;

  // An item may be here twice, if play can come back to it or there is a shorter way.
  std::vector<Step> steps;
  // Whether some of them are of a later talk.
  bool spansTalks = false;

 private:
  // The ways through one call, or through the rest of the cursor's own.
  struct Ways {
    // Steps whose `item` is a node that is yet to be looked at.
    std::vector<Step> pending;
    // Once one way has ended, nothing more is sure.
    bool hasEnded = false;
  };

  void follow(Ways& ways);
  void takeShortcut(Step step, Ways& ways);
  void addItems(Index node, Phase from, Index done, const Step& like);
  // The step's item is the node, which play is at in this phase.
  void goOnFrom(const Step& from, Phase phase, Ways& ways);
  void goTo(const Step& step, Ways& ways);

  const Outline& outline_;
  const Story& story_;
  const State& state_;
  size_t reach_;
  // The cursor's, until it has been taken.
  std::span<const Index> shortcut_;
  // Their `item` is a node.
  std::vector<Step> seen_;
  Index lastSeen_ = 0;
  // Whether some way never returns to its callers.
  bool hasLeft_ = false;
  bool isCrowded_ = false;
};

}  // namespace palaver
