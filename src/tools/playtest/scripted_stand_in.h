#pragma once

#include <string>
#include <vector>

#include "runtime/context.h"
#include "tools/host_values.h"
#include "tools/playtest/relevance.h"

namespace palaver {

// Plays the parts of chance and of the game. Wherever they could change the way that a story goes, it takes the next of
// a list of outcomes, so the same list always plays out the same.
class ScriptedStandIn : public StandIn {
 public:
  // What to do once the list has run out.
  enum class Fallback : uint8_t { FirstOutcome, AnyOutcome, Natural };

  struct Decision {
    uint32_t outcome;
    // How many there were to pick from.
    uint32_t count;
  };

  // A variable that the game may set. Its value is decided when the story next reads it.
  struct HostVariable {
    Index variable;
    std::vector<Value> values;
    bool isGuess = false;
    bool isDecided = false;
  };

  ScriptedStandIn(Context& context, const Relevance& relevance, const HostValues& host);
  ~ScriptedStandIn() override {
    if (context_.standIn == this) context_.standIn = nullptr;
  }

  void begin(std::span<const uint32_t> outcomes);
  // Those that have been taken since.
  [[nodiscard]] std::vector<uint32_t> outcomes() const;
  // Gives the list that comes after those, counting with each decision as a digit. Returns false if there is none.
  bool nextOutcomes(std::vector<uint32_t>& next) const;

  std::optional<double> roll(const Op& op, double outcomes) override;
  Index pick(const Group& group, std::span<const Index> candidates) override;
  Value answer(const Op& call) override;
  Value resultOf(std::string_view action, Index variable) override;
  void gameActed() override;
  [[nodiscard]] bool needsText(Index node, Index speaker) const override;
  [[nodiscard]] bool needsArguments(const Effect& action) const override;
  void willRead(const Op& op) override;
  void didAssign(Index variable) override;

  // Whether someone reads what is played. If not, text is filled in only where that might fail.
  bool isWatched = false;
  Fallback fallback = Fallback::FirstOutcome;
  // For AnyOutcome.
  Random random;
  std::vector<HostVariable> hostVariables;

  // Since begin(): the decisions made, and whether any had more outcomes than were on offer.
  std::vector<Decision> decisions;
  bool sampled = false;
  // Whether a value was made up, which the real game might never give.
  bool guessed = false;
  // By group: whether it has had to break a tie by what it picked before.
  std::vector<uint8_t> rotated;
  bool foundRotation = false;
  // If set, each decision is told here.
  std::vector<std::string>* narration = nullptr;

 private:
  // kNone leaves it to chance.
  Index decide(size_t choices);
  [[nodiscard]] bool narrates() const;
  Value choose(const std::vector<Value>& values, bool isGuess, bool matters, Parts what);

  Context& context_;
  const Story& story_;
  const Relevance& relevance_;
  const HostValues& host_;
  std::vector<Index> hostVariableOf_;
  // By variable, for an action's result. Each is worked out when first wanted.
  std::vector<std::vector<Value>> guesses_;
  std::span<const uint32_t> outcomes_;
};

}  // namespace palaver
