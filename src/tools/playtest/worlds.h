#pragma once

#include <vector>

#include "tools/playtest/interner.h"
#include "tools/playtest/stand_in.h"

namespace palaver {

// Numbers the states that a story can tell apart, and puts any of them back into the context. A world is one row of
// small numbers: one for each variable and count that matters.
class Worlds {
 public:
  // `rotating` are the groups for which the order of earlier picks is part of the state.
  Worlds(Context& context, const Relevance& relevance, StandIn& standIn, std::span<const Group* const> rotating);

  // The world in which the story begins is 0.
  void load(Index world);
  // The world that play has led to since load().
  Index capture();

  [[nodiscard]] size_t bytesInUse() const { return rows_.bytesInUse() + values_.bytesInUse(); }
  // Whether it has run out of numbers for values, so that the last world captured is wrong.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  using Cell = uint16_t;
  enum class Kind : uint8_t { Variable, Count, Rank, NextStart, Decided };
  struct Column {
    Kind kind;
    Index index;
  };

  Index addColumn(Kind kind, Index index);
  Cell toCell(size_t number);
  Cell encodeVariable(Index variable);
  Cell encodeNextStart(Index index);
  void encodeRanks(Range candidates);
  void apply(Column column, Cell cell);

  State& state_;
  const Story& story_;
  const Relevance& relevance_;
  StandIn& standIn_;
  std::vector<Column> columns_;
  std::vector<Index> columnOfVariable_;
  std::vector<Index> columnOfCount_;
  // For a candidate of a rotating group, the group's candidates and the column of the first.
  struct Rotation {
    Range candidates;
    Index firstColumn = kNone;
  };
  std::vector<Rotation> rotations_;
  Index firstNextStart_ = 0;
  Index firstDecided_ = 0;

  Interner<Cell> rows_;
  Interner<char> values_;
  std::vector<Value> valueList_;
  std::vector<Path> pathList_;
  Index loaded_ = 0;
  std::vector<Cell> loadedRow_;
  std::vector<Cell> row_;
  bool overflowed_ = false;
};

}  // namespace palaver
