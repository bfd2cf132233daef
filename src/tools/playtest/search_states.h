#pragma once

#include <vector>

#include "tools/playtest/interner.h"
#include "tools/playtest/rows.h"
#include "tools/playtest/scripted_stand_in.h"

namespace palaver {

// Numbers the states that a story can tell apart, and puts any of them back into the context. A state is one row of
// small numbers: one for each variable and count that matters.
class SearchStates {
 public:
  // `rotating` says by group whether the order of its earlier picks is part of the state.
  SearchStates(Context& context, const Relevance& relevance, ScriptedStandIn& standIn,
               std::span<const uint8_t> rotating);

  // The state in which the story begins is 0.
  void load(Index state);
  // The state that play has led to since load().
  Index capture();

  [[nodiscard]] bool isStateless() const { return columns_.empty(); }
  // Each listed value is kept twice, once in a list that doubles.
  [[nodiscard]] size_t bytesInUse() const { return rows_.bytesInUse() + (3 * values_.bytesInUse()); }

 private:
  using Cell = Rows::Cell;
  enum class Kind : uint8_t { Variable, Count, Rank, NextStart, Decided };
  struct Column {
    Kind kind;
    Index index;
    // Rows hold how each cell differs from this, so that the first state is row 0.
    Cell first = 0;
    Cell loaded = 0;
  };

  Index addColumn(Kind kind, Index index, Cell first = 0);
  void note(Index column, Cell cell);
  Cell encodeVariable(Index variable);
  Cell encodeNextStart(Index index, Cell likeliest);
  void encodeRanks(Range candidates);
  void apply(const Column& column);

  State& state_;
  const Story& story_;
  const Relevance& relevance_;
  ScriptedStandIn& standIn_;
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

  Rows rows_;
  Interner<char> values_;
  std::vector<Value> valueList_;
  std::vector<Path> pathList_;
  Index loaded_ = 0;
  std::vector<Rows::Change> changes_;
};

}  // namespace palaver
