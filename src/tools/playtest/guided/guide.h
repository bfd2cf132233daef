#pragma once

#include "tools/playtest/proving/slice.h"

namespace palaver {

// How far a goal is from any real state, going by a slice.
class Guide {
 public:
  // No play leads there from such a state.
  static constexpr uint32_t kLost = kNone;
  static constexpr uint32_t kUnknown = kNone - 1;

  Guide(const Model& model, const Slice& slice, std::span<const Index> goals);

  // Between conversations, or else from the best place in one.
  [[nodiscard]] uint32_t distance(const SearchStates& states, Index state, bool isIdle) const;

  // Those that the distance goes by, and the counters that the slice could not follow.
  std::vector<Index> cells;
  std::vector<Index> counters;
  // The conversations that can bring it nearer.
  std::vector<Index> conversations;

 private:
  struct Distances {
    uint32_t idle = kLost;
    uint32_t any = kLost;
  };

  const Model* model_;
  std::vector<Scale> scales_;
  ankerl::unordered_dense::map<std::string, Distances, TextHash, TextEqual> byValues_;
  // The same by the states' own codes for the values, which are quicker to come by.
  mutable ankerl::unordered_dense::map<std::string, Distances, TextHash, TextEqual> byCodes_;
};

// Where SearchStates keeps a variable or a count. kNone for any other cell.
Index columnOfCell(const Cells& cells, const SearchStates& states, Index cell);

}  // namespace palaver
