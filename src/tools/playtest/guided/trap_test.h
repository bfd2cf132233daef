#pragma once

#include "tools/playtest/findings.h"
#include "tools/playtest/proving/question.h"

namespace palaver {

// Tells whether a real play has come into the trap that a question asks about, and reports it.
class TrapTest {
 public:
  // The ranges must hold with no node blocked.
  TrapTest(Model& model, const Ranges& ranges, const Question& question, Simulator& simulator, Findings& findings)
      : model_(model), ranges_(ranges), question_(question), simulator_(simulator), findings_(findings) {}

  bool isCaught(Spot spot);
  // The trail leads to such a spot.
  void report(Trail trail);

 private:
  enum class Outlook : uint8_t { Ends, Unknown, Stuck };

  Outlook outlookFrom(Spot spot);
  bool mayEndInSlice(Spot spot);

  Model& model_;
  const Ranges& ranges_;
  const Question& question_;
  Simulator& simulator_;
  Findings& findings_;
  // By node.
  ankerl::unordered_dense::map<Index, uint32_t> tests_;
};

}  // namespace palaver
