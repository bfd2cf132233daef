#include "tools/playtest/search_states.h"

#include <algorithm>

namespace palaver {
namespace {

// A typed variable's whole numbers and booleans stand for themselves. Other values are numbered from here.
constexpr Rows::Cell kFirstListed = 1U << 30U;
// Later than the rank of any earlier pick.
constexpr uint32_t kClockAtLoad = 1U << 28U;

}  // namespace

SearchStates::SearchStates(Context& context, const Relevance& relevance, ScriptedStandIn& standIn,
                           std::span<const uint8_t> rotating)
    : state_(context.state), story_(*context.story), relevance_(relevance), standIn_(standIn) {
  for (Index variable = 0; variable < story_.variables.items.size(); ++variable) {
    const bool isStored = relevance.variableMatters(variable) && story_.variables[variable].formula.empty();
    columnOfVariable_.push_back(isStored ? addColumn(Kind::Variable, variable, encodeVariable(variable)) : kNone);
  }
  for (Index mark = 0; mark < story_.nodes.size() + story_.conversations.items.size(); ++mark) {
    columnOfCount_.push_back(relevance.capOfMark(mark) > 0 ? addColumn(Kind::Count, mark) : kNone);
  }
  for (Index index = 0; index < rotating.size(); ++index) {
    if (rotating[index] == 0) continue;
    rotations_.resize(columnOfCount_.size());
    const Group& group = story_.groups[index];
    const Rotation rotation{group.candidates, nextIndex(columns_)};
    for (Index candidate = group.candidates.first; candidate < group.candidates.end(); ++candidate) {
      rotations_[candidate] = rotation;
      addColumn(Kind::Rank, candidate);
    }
  }
  firstNextStart_ = nextIndex(columns_);
  for (Index node = 0; node < story_.nodes.size(); ++node) {
    for (const Range effects : {story_.logicOf(node).onEnter, story_.logicOf(node).onDismiss}) {
      const std::string_view key = story_.keyOf(story_.nodes[node].conversation);
      const auto list = effects.of(story_.effects);
      if (std::ranges::find(list, EffectKind::NextStart, &Effect::kind) == list.end()) continue;
      // One that leads to itself begins at its start.
      const Index index = nextIndex(state_.nextStarts.entries());
      state_.nextStarts.set(key, {{key}, 1});
      if (state_.nextStarts.entries().size() == index) continue;
      pathList_.push_back({{key}, 1});
      addColumn(Kind::NextStart, index, nextIndex(pathList_) - 1);
    }
  }
  firstDecided_ = nextIndex(columns_);
  for (Index host = 0; host < standIn.hostVariables.size(); ++host) addColumn(Kind::Decided, host);
  rows_ = Rows(columns_.size());
  state_.keepJournal = true;
}

Index SearchStates::addColumn(Kind kind, Index index, Cell first) {
  columns_.push_back({kind, index, first, first});
  return nextIndex(columns_) - 1;
}

void SearchStates::note(Index column, Cell cell) {
  if (cell != columns_[column].loaded) changes_.push_back({column, cell ^ columns_[column].first});
}

SearchStates::Cell SearchStates::encodeVariable(Index variable) {
  const Value& value = state_.value(variable);
  const double number = std::min(value.number, value.type == Type::Number ? relevance_.capOfVariable(variable) : 1);
  const Type type = story_.variables[variable].initial.type;
  if ((type == Type::Number || type == Type::Boolean) && number >= 0 && number < kFirstListed &&
      number == std::trunc(number)) {
    return static_cast<Cell>(number);
  }
  std::string key(1, static_cast<char>(value.type));
  key += value.type == Type::String ? std::string_view(value.text)
                                    : std::string_view(reinterpret_cast<const char*>(&number), sizeof number);
  const Index index = values_.intern(key);
  if (index == valueList_.size()) valueList_.push_back({value.type, number, value.text});
  return kFirstListed + index;
}

SearchStates::Cell SearchStates::encodeNextStart(Index index, Cell likeliest) {
  const Path& target = state_.nextStarts.entries()[index].target;
  const auto isTarget = [&](const Path& path) { return path.size == target.size && path.ids == target.ids; };
  if (isTarget(pathList_[likeliest])) return likeliest;
  const auto position = static_cast<Cell>(std::ranges::find_if(pathList_, isTarget) - pathList_.begin());
  if (position == pathList_.size()) pathList_.push_back(target);
  return position;
}

// Only the order of the picks matters, not when they were.
void SearchStates::encodeRanks(Range candidates) {
  std::vector<uint32_t> times;
  for (Index candidate = candidates.first; candidate < candidates.end(); ++candidate) {
    if (state_.mark(candidate).recency != 0) times.push_back(state_.mark(candidate).recency);
  }
  std::ranges::sort(times);
  for (Index candidate = candidates.first; candidate < candidates.end(); ++candidate) {
    const auto rank = std::ranges::upper_bound(times, uint32_t{state_.mark(candidate).recency}) - times.begin();
    note(rotations_[candidate].firstColumn + candidate - candidates.first, static_cast<Cell>(rank));
  }
}

Value SearchStates::decode(Index column, Cell code) const {
  const auto [kind, index] = subjectOf(column);
  if (kind != Kind::Variable) return Value::ofNumber(code);
  if (code >= kFirstListed) return valueList_[code - kFirstListed];
  return {story_.variables[index].initial.type, static_cast<double>(code)};
}

void SearchStates::apply(Index index) {
  const Column& column = columns_[index];
  const Cell cell = column.loaded;
  switch (column.kind) {
    case Kind::Variable: return state_.assign(column.index, decode(index, cell));
    case Kind::Count: state_.touch(column.index).count = cell; return;
    case Kind::Rank: state_.touch(column.index).recency = cell; return;
    case Kind::NextStart:
      return state_.nextStarts.set(state_.nextStarts.entries()[column.index].conversation, pathList_[cell]);
    case Kind::Decided: standIn_.hostVariables[column.index].isDecided = cell != 0; return;
  }
}

void SearchStates::load(Index state) {
  // The journal covers every column before these.
  const Index firstUnjournalled = state_.journal.changedNextStarts ? firstNextStart_ : firstDecided_;
  state_.undo(state_.journal);
  state_.clock = kClockAtLoad;
  state_.keepJournal = false;
  if (state != loaded_) {
    compare(loaded_, state, [this](const Change& change) {
      columns_[change.column].loaded = change.after;
      apply(change.column);
    });
    loaded_ = state;
  }
  for (Index column = firstUnjournalled; column < columns_.size(); ++column) apply(column);
  state_.keepJournal = true;
}

Index SearchStates::capture() {
  if (columns_.empty()) return loaded_;
  changes_.clear();
  for (Index column = firstDecided_; column < columns_.size(); ++column) {
    const ScriptedStandIn::HostVariable& host = standIn_.hostVariables[columns_[column].index];
    note(column, host.isDecided ? 1 : 0);
    // What the game last set is forgotten once it may set something else.
    if (!host.isDecided && !relevance_.isAssigned(host.variable))
      state_.assign(host.variable, story_.valueOf(story_.variables[host.variable].initial));
  }
  const Journal& journal = state_.journal;
  for (const Journal::VariableBefore& change : journal.variables) {
    if (columnOfVariable_[change.index] != kNone) note(columnOfVariable_[change.index], encodeVariable(change.index));
  }
  for (const Journal::MarkBefore& change : journal.marks) {
    const Index mark = change.index;
    if (columnOfCount_[mark] != kNone) {
      note(columnOfCount_[mark],
           static_cast<Cell>(std::min<double>(state_.mark(mark).count, relevance_.capOfMark(mark))));
    }
    if (!rotations_.empty() && rotations_[mark].firstColumn != kNone) encodeRanks(rotations_[mark].candidates);
  }
  for (Index column = firstNextStart_; journal.changedNextStarts && column < firstDecided_; ++column) {
    note(column, encodeNextStart(columns_[column].index, columns_[column].loaded));
  }
  if (changes_.empty()) return loaded_;
  if (changes_.size() > 1) std::ranges::sort(changes_, {}, &Rows::Change::column);
  return rows_.changed(loaded_, changes_);
}

}  // namespace palaver
