#pragma once

#include <map>

#include "tools/playtest/guided/explorer.h"
#include "tools/playtest/proving/question.h"

namespace palaver {

// Decides a story that has too many states to search. Guided play shows what can happen, and slices what cannot.
//
// Its proofs assume that play enters none of the nodes that it has yet to reach. That is sound once every way into them
// is ruled out, because one of them would have to be the first.
class Prover {
 public:
  Prover(PlaytestSetup& setup, Model& model, Findings& findings) : setup_(setup), model_(model), findings_(findings) {}

  // Returns the number of turns that it played.
  size_t explore(uint64_t seed);
  // Works out what can be proved of all that has not been reached. Then `overview` enters each node that may play, and
  // is null if the budget ran out.
  void settle();
  // The same, where a search has shown that nothing else can be reached.
  void accept();

  std::unique_ptr<Overview> overview;
  // Those of the overview that are neither ruled out nor answered by a finding.
  [[nodiscard]] std::vector<Question*> openQuestions();

 private:
  [[nodiscard]] std::vector<uint8_t> unreached() const;
  // Makes the overview and its questions. Returns false if the budget ran out.
  bool survey(std::vector<uint8_t> blocked);
  [[nodiscard]] bool isAnswered(const Question& question) const;
  // Has later surveys bound a cell, if it is a counter. Returns whether the last survey did not.
  bool wantBounds(Index cell);
  // Returns false once none has an attempt left.
  bool attempt(Explorer& explorer, const Ranges& plain);

  struct Known {
    Question question;
    // The survey under which it was last looked at.
    size_t survey = 0;
  };

  PlaytestSetup& setup_;
  Model& model_;
  Findings& findings_;
  std::map<std::pair<Question::Kind, Index>, Known> known_;
  std::vector<Known*> current_;
  size_t surveys_ = 0;
  std::vector<Index> boundedCounters_;
  // By node: whether it is blocked and there is a way into it, but for those bounds.
  std::vector<uint8_t> frontier_;
};

}  // namespace palaver
