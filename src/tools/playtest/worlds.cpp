#include "tools/playtest/worlds.h"

#include <algorithm>

namespace palaver {
namespace {

// A typed variable's small whole numbers and booleans stand for themselves. Other values are numbered from here.
constexpr size_t kFirstListed = 1024;

}  // namespace

Worlds::Worlds(Context& context, const Relevance& relevance, StandIn& standIn, std::span<const Group* const> rotating)
    : state_(context.state), story_(*context.story), relevance_(relevance), standIn_(standIn) {
  for (Index variable = 0; variable < story_.variables.items.size(); ++variable) {
    const bool isStored = relevance.variableMatters(variable) && story_.variables[variable].formula.empty();
    columnOfVariable_.push_back(isStored ? addColumn(Kind::Variable, variable) : kNone);
    if (isStored) row_.back() = encodeVariable(variable);
  }
  for (Index mark = 0; mark < story_.nodes.size() + story_.conversations.items.size(); ++mark) {
    columnOfCount_.push_back(relevance.capOfMark(mark) > 0 ? addColumn(Kind::Count, mark) : kNone);
  }
  if (!rotating.empty()) rotations_.resize(columnOfCount_.size());
  for (const Group* group : rotating) {
    const Rotation rotation{group->candidates, nextIndex(columns_)};
    for (Index candidate = group->candidates.first; candidate < group->candidates.end(); ++candidate) {
      rotations_[candidate] = rotation;
      addColumn(Kind::Rank, candidate);
    }
  }
  firstNextStart_ = nextIndex(columns_);
  for (Index node = 0; node < story_.nodes.size(); ++node) {
    for (const Range effects : {story_.logicOf(node).onEnter, story_.logicOf(node).onDismiss}) {
      const std::string_view key = story_.conversations[story_.nodes[node].conversation].key;
      const auto list = effects.of(story_.effects);
      if (std::ranges::find(list, EffectKind::NextStart, &Effect::kind) == list.end() ||
          state_.nextStarts.find(key) != kNone)
        continue;
      // One that leads to itself begins at its start.
      const Index index = state_.nextStarts.intern(key);
      state_.nextStarts[index].target = {{key}, 1};
      addColumn(Kind::NextStart, index);
      row_.back() = encodeNextStart(index);
    }
  }
  firstDecided_ = nextIndex(columns_);
  for (Index host = 0; host < standIn.hostVariables.size(); ++host) addColumn(Kind::Decided, host);
  loadedRow_ = row_;
  rows_.intern(row_);
  state_.keepJournal = true;
}

Index Worlds::addColumn(Kind kind, Index index) {
  columns_.push_back({kind, index});
  row_.push_back(0);
  return nextIndex(columns_) - 1;
}

Worlds::Cell Worlds::toCell(size_t number) {
  overflowed_ = overflowed_ || number > UINT16_MAX;
  return overflowed_ ? 0 : static_cast<Cell>(number);
}

Worlds::Cell Worlds::encodeVariable(Index variable) {
  const Value& value = state_.value(variable);
  const double number = std::min(value.number, value.type == Type::Number ? relevance_.capOfVariable(variable) : 1);
  const Type type = story_.variables[variable].initial.type;
  if ((type == Type::Number || type == Type::Boolean) && number >= 0 && number < kFirstListed &&
      number == std::trunc(number)) {
    return static_cast<Cell>(number);
  }
  std::string key(1, static_cast<char>(value.type));
  key += value.type == Type::String ? value.text : formatNumber(number);
  const Index index = values_.intern(key);
  if (index == valueList_.size()) valueList_.push_back({value.type, number, value.text});
  return toCell(kFirstListed + index);
}

Worlds::Cell Worlds::encodeNextStart(Index index) {
  const Path& target = state_.nextStarts[index].target;
  const auto known = std::ranges::find_if(
      pathList_, [&](const Path& path) { return path.size == target.size && path.ids == target.ids; });
  const auto position = static_cast<size_t>(known - pathList_.begin());
  if (known == pathList_.end()) pathList_.push_back(target);
  return toCell(position);
}

// Only the order of the picks matters, not when they were.
void Worlds::encodeRanks(Range candidates) {
  for (Index candidate = candidates.first; candidate < candidates.end(); ++candidate) {
    size_t rank = 0;
    for (Index other = candidates.first; other < candidates.end(); ++other) {
      rank += state_.mark(other).recency != 0 && state_.mark(other).recency <= state_.mark(candidate).recency ? 1 : 0;
    }
    row_[rotations_[candidate].firstColumn + candidate - candidates.first] = toCell(rank);
  }
}

void Worlds::apply(Column column, Cell cell) {
  switch (column.kind) {
    case Kind::Variable:
      if (cell >= kFirstListed) return state_.assign(column.index, valueList_[cell - kFirstListed]);
      return state_.assign(column.index, {story_.variables[column.index].initial.type, static_cast<double>(cell)});
    case Kind::Count: state_.touch(column.index).count = cell; return;
    case Kind::Rank: state_.touch(column.index).recency = cell; return;
    case Kind::NextStart: state_.nextStarts[column.index].target = pathList_[cell]; return;
    case Kind::Decided: standIn_.hostVariables[column.index].isDecided = cell != 0; return;
  }
}

void Worlds::load(Index world) {
  // The journal covers every column before these.
  const Index firstUnjournalled = state_.journal.irreversible ? firstNextStart_ : firstDecided_;
  state_.undo(state_.journal);
  state_.clock = UINT16_MAX;
  state_.keepJournal = false;
  if (world != loaded_) {
    rows_.read(world, row_);
    for (Index column = 0; column < row_.size(); ++column) {
      if (row_[column] != loadedRow_[column]) apply(columns_[column], row_[column]);
    }
    loadedRow_.swap(row_);
    loaded_ = world;
  }
  for (Index column = firstUnjournalled; column < columns_.size(); ++column)
    apply(columns_[column], loadedRow_[column]);
  state_.keepJournal = true;
}

Index Worlds::capture() {
  if (columns_.empty()) return loaded_;
  row_ = loadedRow_;
  const Journal& journal = state_.journal;
  for (const Journal::VariableBefore& change : journal.variables) {
    if (columnOfVariable_[change.index] != kNone) row_[columnOfVariable_[change.index]] = encodeVariable(change.index);
  }
  for (const Journal::MarkBefore& change : journal.marks) {
    const Index mark = change.index;
    if (columnOfCount_[mark] != kNone) {
      row_[columnOfCount_[mark]] =
          toCell(static_cast<size_t>(std::min<double>(state_.mark(mark).count, relevance_.capOfMark(mark))));
    }
    if (!rotations_.empty() && rotations_[mark].firstColumn != kNone) encodeRanks(rotations_[mark].candidates);
  }
  for (Index column = firstNextStart_; journal.irreversible && column < firstDecided_; ++column) {
    row_[column] = encodeNextStart(columns_[column].index);
  }
  for (Index column = firstDecided_; column < columns_.size(); ++column) {
    const StandIn::HostVariable& host = standIn_.hostVariables[columns_[column].index];
    row_[column] = host.isDecided ? 1 : 0;
    // What the game last set is forgotten once it may set something else.
    if (host.isDecided || relevance_.isAssigned(host.variable)) continue;
    state_.assign(host.variable, story_.variables[host.variable].initial);
    row_[columnOfVariable_[host.variable]] = encodeVariable(host.variable);
  }
  return row_ == loadedRow_ ? loaded_ : rows_.intern(row_);
}

}  // namespace palaver
