#pragma once

#include "tools/playtest/guided/guide.h"
#include "tools/playtest/proving/overview.h"

namespace palaver {

// Something that an overview cannot rule out, and that no play has shown yet.
struct Question {
  enum class Kind : uint8_t { Line, Fault, Trap };

  // Tries to rule it out, with slices that follow more and more cells. If that fails, it leaves a guide to it.
  void tryToRuleOut(const Overview& overview);

  Kind kind = Kind::Line;
  // A node, or the place of a fault.
  Index subject = kNone;
  // Where it would happen, in order.
  std::vector<Index> nodes;

  // Each allows larger slices than the one before.
  uint32_t attempts = 0;
  std::vector<Tracked> tracked;
  bool isRuledOut = false;
  std::optional<Guide> guide;
};

// In about the order in which play would come to them.
std::vector<Question> questionsOf(const Overview& overview);

}  // namespace palaver
