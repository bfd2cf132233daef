#include "tools/playtest/guided/guide.h"

namespace palaver {

Index columnOfCell(const Cells& cells, const SearchStates& states, Index cell) {
  if (cells.isVariable(cell)) return states.columnOfVariable(cell);
  return cells.markOf(cell) == kNone ? kNone : states.columnOfCount(cells.markOf(cell));
}

Guide::Guide(const Model& model, const Slice& slice, std::span<const Index> goals) : model_(&model) {
  std::vector<Index> columns;
  for (Index column = 0; column < slice.tracked.size(); ++column) {
    const auto [cell, isLocal] = slice.tracked[column];
    const Index mark = model.cells.markOf(cell);
    const bool isKept = model.cells.isVariable(cell) ? model.relevance.variableMatters(cell)
                                                     : mark != kNone && model.relevance.capOfMark(mark) > 0;
    if (!isKept || !model.cells[cell].fromGame.empty()) continue;
    if (isLocal && model.cells[cell].isCounter()) counters.push_back(cell);
    if (isLocal) continue;
    columns.push_back(column);
    cells.push_back(cell);
    for (const Index writer : model.cells[cell].writers)
      conversations.push_back(model.story.nodes[writer].conversation);
    scales_.push_back(slice.scales[column]);
  }

  for (const Index goal : goals) {
    if (!slice.isIdle(goal)) conversations.push_back(model.story.nodes[slice.points[goal].node].conversation);
  }

  std::ranges::sort(conversations);
  conversations.erase(std::ranges::unique(conversations).begin(), conversations.end());

  std::vector<uint32_t> distances(slice.points.size(), kLost);
  std::vector<Index> queue(goals.begin(), goals.end());
  for (const Index goal : goals) distances[goal] = 0;
  const EdgesInto into(slice);
  for (size_t next = 0; next < queue.size(); ++next) {
    into.forEach(queue[next], [&](Index edge) {
      const Index from = slice.edges[edge].from;
      if (distances[from] != kLost) return;
      distances[from] = distances[queue[next]] + 1;
      queue.push_back(from);
    });
  }

  ankerl::unordered_dense::map<Index, Distances> byRow;
  for (Index point = 0; point < slice.points.size(); ++point) {
    Distances& own = byRow[slice.points[point].row];
    own.any = std::min(own.any, distances[point]);
    if (slice.isIdle(point)) own.idle = std::min(own.idle, distances[point]);
  }
  for (const auto& [list, own] : byRow) {
    const std::vector<Index> row = slice.list(list);
    std::string key;
    for (Index index = 0; index < columns.size(); ++index)
      key += scales_[index].settle(slice.values[row[columns[index]]]).key();
    Distances& known = byValues_[key];
    known = {std::min(known.idle, own.idle), std::min(known.any, own.any)};
  }
  model.budget.work(slice.points.size() + (4 * byRow.size() * columns.size()));
}

uint32_t Guide::distance(const SearchStates& states, Index state, bool isIdle) const {
  std::string codes;
  for (const Index cell : cells) {
    const Rows::Cell code = states.codeAt(state, columnOfCell(model_->cells, states, cell));
    codes.append(reinterpret_cast<const char*>(&code), sizeof code);
  }
  model_->budget.work(1 + (cells.size() / 2));
  const auto [known, isNew] = byCodes_.try_emplace(std::move(codes), Distances{kUnknown, kUnknown});
  if (isNew) {
    std::string key;
    for (Index index = 0; index < cells.size(); ++index) {
      const Index column = columnOfCell(model_->cells, states, cells[index]);
      key += scales_[index].settle(Values(states.decode(column, states.codeAt(state, column)))).key();
    }
    if (const auto found = byValues_.find(key); found != byValues_.end()) known->second = found->second;
  }
  return isIdle ? known->second.idle : known->second.any;
}

}  // namespace palaver
