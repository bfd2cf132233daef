#include "runtime/state/state.h"

namespace palaver {
namespace {

std::string joined(const Path& path) {
  std::string name;
  for (uint8_t i = 0; i < path.size; ++i) name.append(path.ids[i]).push_back('\0');
  return name;
}

}  // namespace

void Unmatched::setVariable(const std::string_view& name, const Value& value, const std::string_view& enumCase) {
  const Index known = variables.find(name);
  Variable& variable = variables[known != kNone ? known : variables.intern(store.keep(name))];
  variable.value = value;
  variable.enumCase = enumCase.empty() ? "" : store.keep(enumCase);
}

void Unmatched::addMark(Path path, const Mark& mark) {
  const std::string_view name = store.keep(joined(path));
  size_t offset = 0;
  for (uint8_t i = 0; i < path.size; ++i) {
    path.ids[i] = name.substr(offset, path.ids[i].size());
    offset += path.ids[i].size() + 1;
  }
  path.description = store.keep(path.description);
  marks.named(name) = {name, path, mark};
}

uint32_t Unmatched::countOf(const Path& path) const {
  const Index index = marks.find(joined(path));
  return index == kNone ? 0 : marks[index].mark.count;
}

State::State(const Story& story, Random random, std::vector<Mark> marks) : random(random), marks_(std::move(marks)) {
  marks_.resize(story.nodes.size() + story.conversations.items.size());
  variables_.resize(story.variables.items.size());
  Slot* slot = variables_.data();
  for (const Variable& variable : story.variables.items) {
    Value& value = (slot++)->value;
    value.type = variable.initial.type;
    value.number = variable.initial.number;
    if (value.type == Type::String) value.text = story.view(variable.initial.text);
  }
}

std::vector<Mark> State::giveUpMarks() {
  for (const Index index : touched_) marks_[index] = {};
  return std::move(marks_);
}

void State::assign(Index variable, const Value& value) {
  Slot& slot = variables_[variable];
  if (keepJournal) journal.variables.emplace_back(variable, slot.assigned).value = slot.value;
  noteChange(variable, slot.value);
  slot.value.type = value.type;
  slot.value.number = value.number;
  if (value.type == Type::String) slot.value.text = value.text;
  slot.assigned = true;
}

Mark& State::touch(Index index) {
  Mark& mark = marks_[index];
  if (mark.listed == 0) touched_.push_back(index);
  mark.listed = 1;
  if (keepJournal) journal.marks.push_back({index, mark});
  return mark;
}

void State::undo(Journal& changes) {
  for (size_t i = changes.marks.size(); i-- > 0;) marks_[changes.marks[i].index] = changes.marks[i].mark;
  for (size_t i = changes.variables.size(); i-- > 0;) {
    const Journal::VariableBefore& before = changes.variables[i];
    Slot& slot = variables_[before.index];
    noteChange(before.index, slot.value);
    slot.value = before.value;
    slot.assigned = before.assigned;
  }
  for (size_t i = changes.roles.size(); i-- > 0;) stage.setRole(changes.roles[i].character, changes.roles[i].role);
  changes.clear();
}

void State::noteChange(Index variable, const Value& previous) {
  if (!watchChanges || variables_[variable].noted) return;
  variables_[variable].noted = true;
  changes_.emplace_back(variable).previous = previous;
}

void State::clearChanges() {
  for (const Change& change : changes_) variables_[change.variable].noted = false;
  changes_.clear();
}

Path pathOfVisit(const Story& story, const Unmatched& unmatched, const std::span<const Value>& ids) {
  const Path path{{ids.front().text, ids.back().text}, static_cast<uint8_t>(ids.size())};
  const Index alias = path.size == 1 ? story.aliases.find(path.ids[0]) : kNone;
  if (alias == kNone || findMark(story, path) != kNone || unmatched.countOf(path) > 0) return path;
  return {{story.view(story.aliases[alias].conversation), story.view(story.aliases[alias].element)}, 2};
}

}  // namespace palaver
