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
  enum class Kind : uint8_t { Variable, Count, Rank, NextStart, Decided };
  struct Subject {
    Kind kind;
    Index index;
  };
  // Two codes of one column are equal if what they stand for is.
  struct Change {
    Index column;
    Rows::Cell before;
    Rows::Cell after;
  };

  // `rotating` says by group whether the order of its earlier picks is part of the state.
  SearchStates(Context& context, const Relevance& relevance, ScriptedStandIn& standIn,
               std::span<const uint8_t> rotating);

  // The state in which the story begins is 0.
  void load(Index state);
  // The state that play has led to since load().
  Index capture();

  // These two give kNone for one that does not matter.
  [[nodiscard]] Index columnOfVariable(Index variable) const { return columnOfVariable_[variable]; }
  [[nodiscard]] Index columnOfCount(Index mark) const { return columnOfCount_[mark]; }
  [[nodiscard]] Subject subjectOf(Index column) const { return {columns_[column].kind, columns_[column].index}; }
  [[nodiscard]] Rows::Cell codeAt(Index state, Index column) const {
    return rows_.at(state, column) ^ columns_[column].first;
  }
  // For the column of a variable or a count.
  [[nodiscard]] Value decode(Index column, Rows::Cell code) const;
  template <typename Visit>
  void compare(Index from, Index to, Visit visit) const {
    rows_.compare(from, to, [&](Index column, Cell before, Cell after) {
      visit(Change{column, before ^ columns_[column].first, after ^ columns_[column].first});
    });
  }

  [[nodiscard]] bool isStateless() const { return columns_.empty(); }
  // Each listed value is kept twice, once in a list that doubles.
  [[nodiscard]] size_t bytesInUse() const { return rows_.bytesInUse() + (3 * values_.bytesInUse()); }

 private:
  using Cell = Rows::Cell;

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
  void apply(Index index);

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
