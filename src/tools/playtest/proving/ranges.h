#pragma once

#include "tools/playtest/proving/model.h"

namespace palaver {

// The values that each cell can ever hold, so long as play enters none of some nodes.
class Ranges {
 public:
  // By variable, numbers that it has been shown to stay within.
  using Bounds = ankerl::unordered_dense::map<Index, Interval>;

  // It begins with the first values, and has yet to be widened by what play does.
  Ranges(const Model& model, std::vector<uint8_t> blocked, Bounds bounds);

  const Values& operator[](Index cell) const { return values_[cell]; }
  [[nodiscard]] Values firstOf(Index cell) const;
  // Returns whether any of the values was new.
  bool widen(Index cell, const Values& values);

  // By node.
  std::vector<uint8_t> isBlocked;

 private:
  const Model& model_;
  Bounds bounds_;
  std::vector<Values> values_;
  std::vector<uint8_t> growths_;
};

// A next start is held as a string, so that many of them never blur into an interval.
struct NextStart {
  // To hand over to, or kNone.
  Index conversation = kNone;
  // With neither, the conversation begins at its own start.
  Index node = kNone;

  static NextStart of(const Value& value);
  [[nodiscard]] Value value() const;
};

// How finely a slice tells a cell's values apart. It keeps a counter without end to a finite number of states.
struct Scale {
  Scale(const Model& model, const Ranges& ranges, Index cell);
  [[nodiscard]] Values settle(Values values) const;

  // All the numbers that the cell can hold, and those among them that are told apart.
  Interval all;
  Interval exact;
};

}  // namespace palaver
