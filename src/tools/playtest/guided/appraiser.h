#pragma once

#include "tools/playtest/guided/guide.h"
#include "tools/playtest/proving/estimator.h"

namespace palaver {

// What a stretch of play has done for a player who wants to see everything.
struct Worth {
  // When to play it, the soonest first.
  enum class Urge : uint8_t { Now, DespiteHarm, ForCounter, Never };

  [[nodiscard]] Urge urge() const {
    if (isLost || (gain == 0 && (harms || !grinds))) return Urge::Never;
    return gain == 0 ? Urge::ForCounter : (harms ? Urge::DespiteHarm : Urge::Now);
  }
  [[nodiscard]] bool beats(const Worth& other) const {
    return urge() != other.urge() ? urge() < other.urge() : gain > other.gain;
  }

  uint32_t gain = 0;
  uint32_t distance = 0;
  // Whether it has given a cell a value that no play had.
  bool isFresh = false;
  // Whether it has spent or closed something that might have been of use.
  bool harms = false;
  // Whether it has moved a counter the wanted way.
  bool grinds = false;
  // Whether it has put the goal out of reach.
  bool isLost = false;
};

// Judges changes of state, by the facts that they bring about. A fact is a cell with a value.
class Appraiser {
 public:
  // What one play is after.
  struct Taste {
    enum class Wants : uint8_t { AnyFact, UsefulFacts, FreshFacts };
    Wants wants = Wants::AnyFact;
    // Whether counters that go both ways, such as gold, should be low.
    bool spends = false;
    const Guide* goal = nullptr;
    // Those that should not be put out of reach without need.
    std::span<const Guide* const> others;
  };

  Appraiser(Model& model, const Ranges& ranges, const SearchStates& states);

  void beginPlay(const Taste& taste);
  Worth appraise(Index from, Index to, bool isIdle);
  // The play goes on from `to`.
  void hold(Index from, Index to);
  // Some play will. Returns whether there was a fresh fact in it.
  bool promise(Index from, Index to);
  // kNone for a column that holds no variable and no count.
  [[nodiscard]] Index cellOf(Index column) const;

 private:
  using Facts = ankerl::unordered_dense::set<uint64_t>;

  // How much a fact opens up.
  uint32_t weightOf(Index column, Rows::Cell code);
  [[nodiscard]] bool leadsToChange(Index node) const;
  // Returns false if the change is to be taken as any other fact.
  bool appraiseCounter(const SearchStates::Change& change, Worth& worth);
  void appraiseGoals(Index from, Index to, std::span<const Index> changed, Worth& worth);

  Model& model_;
  const Ranges& ranges_;
  const SearchStates& states_;
  std::vector<uint8_t> waysIn_;
  ankerl::unordered_dense::map<uint64_t, uint32_t> weights_;
  Facts everHeld_;

  Taste taste_;
  Facts held_;
  // By column: how often this play has changed it.
  ankerl::unordered_dense::map<Index, uint32_t> changes_;
  ankerl::unordered_dense::map<Index, std::vector<const Guide*>> guidesByCell_;
};

}  // namespace palaver
