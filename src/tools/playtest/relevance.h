#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "story/story.h"

namespace palaver {

// What in a story can change the way that it goes, or make it fail. The playtester tells states apart by that alone.
class Relevance {
 public:
  static constexpr double kUncapped = INFINITY;

  explicit Relevance(const Story& story);

  [[nodiscard]] bool matters(const Op& op) const { return ops_[indexOf(op)] != 0; }
  [[nodiscard]] bool variableMatters(Index variable) const { return variables_[variable].matters; }
  [[nodiscard]] bool isAssigned(Index variable) const { return variables_[variable].isAssigned; }
  // A counter that only grows, and is only compared with constants, is the same to the story from this value up.
  [[nodiscard]] double capOfVariable(Index variable) const { return variables_[variable].cap; }
  // The same for the count of a node or a conversation. Zero if the count does not matter.
  [[nodiscard]] double capOfMark(Index mark) const { return markCaps_[mark]; }
  // Whether filling in a node's text, a character's name or an action's arguments might fail.
  [[nodiscard]] bool textMayFail(Index node) const { return riskyLogic_[story_.nodes[node].logic] != 0; }
  [[nodiscard]] bool nameMayFail(Index character) const { return riskyNames_[character] != 0; }
  [[nodiscard]] bool mayFail(const Effect& action) const;
  // Whether its candidates are only different wordings, with nothing after them to tell them apart.
  [[nodiscard]] bool isWording(const Group& group) const;
  // Whether it breaks ties by its earlier picks, in a way that matters.
  [[nodiscard]] bool mayRotate(const Group& group) const {
    return group.rule.prefers(Preference::LeastRecent) && group.candidates.count > 1 && !isWording(group);
  }

  // The constant that the value of an op is compared with, if that is all that is done with it.
  [[nodiscard]] Value comparedWith(Index op) const;
  // The one mark that an op asks the count of, or kNone.
  [[nodiscard]] Index markReadBy(Index op) const;

  [[nodiscard]] bool hasWantedType(const Op& op) const { return wanted_[indexOf(op)] != Type::None; }
  // Values worth trying for a function's result or a variable, going by how the story uses it.
  [[nodiscard]] std::vector<Value> guessesFor(const Op& call) const;
  [[nodiscard]] std::vector<Value> guessesFor(Index variable) const;

 private:
  struct VariableFacts {
    bool matters = false;
    bool isAssigned = false;
    double cap = 0;
    std::vector<Expression> sources;
    // The ops that read it.
    std::vector<Index> reads;
  };

  [[nodiscard]] Index indexOf(const Op& op) const { return static_cast<Index>(&op - story_.ops.data()); }
  [[nodiscard]] bool mayFail(Expression expression) const;
  void noteLogic(Index index);
  // Returns whether filling it in might fail.
  bool noteText(Range pieces);
  void noteEffect(const Effect& effect);
  void spread();
  // The arguments of a visit, if they are all constant strings. Otherwise none.
  [[nodiscard]] std::vector<Value> idsOfVisit(Index index) const;
  void noteVisit(Index index);
  void capVariable(Index variable);

  void addGuesses(Index op, std::vector<Value>& guesses) const;

  const Story& story_;
  std::vector<uint8_t> ops_;
  // By op: the type that is wanted of its value.
  std::vector<Type> wanted_;
  std::vector<uint8_t> riskyLogic_;
  std::vector<uint8_t> riskyNames_;
  std::vector<VariableFacts> variables_;
  std::vector<double> markCaps_;
  // The cap last given to every mark, and to every conversation, so that many such calls need only one sweep.
  std::array<double, 2> sweptCaps_{};
  std::vector<Expression> pending_;
};

}  // namespace palaver
