#include "runtime/saving/saved_variables.h"

namespace palaver {
namespace {

std::string_view withoutEnum(const std::string_view& name) { return name.substr(name.find('.') + 1); }

// Empty for a place beyond the variable's cases.
std::string_view caseAt(const Story& story, Index variable, Index index) {
  return story.variables[variable].cases.contains(index) ? withoutEnum(story.view(story.cases[index].name)) : "";
}

// An unmatched variable gives way to a live one of its name.
bool isWritten(const Story& story, const State& state, const Unmatched::Variable& variable) {
  const Index live = story.variables.find(variable.name);
  return live == kNone || !state.assigned(live);
}

}  // namespace

Index findVariable(const Story& story, const std::string_view& name) {
  const Index namesake = story.variables.find(name);
  if (namesake != kNone || story.renames.items.empty()) return namesake;
  const std::string_view current = story.renamed(join({"$", name}));
  return current.starts_with('$') ? story.variables.find(current.substr(1)) : kNone;
}

std::string describeCase(const Story& story, Index variable, Index enumCase) {
  return fill("{} {} {}", {caseAt(story, variable, enumCase - 1), story.view(story.cases[enumCase].name),
                           caseAt(story, variable, enumCase + 1)});
}

Index findCase(const Story& story, Index variable, std::string_view description) {
  const std::string_view before = takeUpTo(description, " ");
  const std::string_view name = takeUpTo(description, " ");
  const Range& cases = story.variables[variable].cases;
  Index renamed = kNone;
  Index inItsPlace = kNone;
  for (Index index = cases.first; index < cases.end(); ++index) {
    const std::string_view own = caseAt(story, variable, index);
    if (sameText(own, withoutEnum(name))) return index;
    if (sameText(own, withoutEnum(story.renamed(name)))) renamed = index;
    if (sameText(caseAt(story, variable, index - 1), before) &&
        sameText(caseAt(story, variable, index + 1), description))
      inItsPlace = index;
  }
  return renamed != kNone ? renamed : inItsPlace;
}

void writeVariables(const Story& story, const State& state, JsonObject& save) {
  uint32_t unused = 0;
  {
    JsonObject variables(save.key("variables"));
    for (Index index = 0; index < story.variables.items.size(); ++index) {
      if (state.assigned(index)) write(variables.key(story.view(story.variables[index].name)), state.value(index));
    }
    for (const Unmatched::Variable& variable : state.unmatched.variables.items) {
      if (!isWritten(story, state, variable)) continue;
      write(variables.key(variable.name), variable.value);
      ++unused;
    }
  }
  if (unused > 0) save.add("unused", unused);
  if (story.cases.empty() && unused == 0) return;
  JsonObject cases(save.key("cases"));
  for (Index index = 0; index < story.variables.items.size(); ++index) {
    const Index enumCase = state.assigned(index) ? story.caseOf(index, state.value(index)) : kNone;
    if (enumCase != kNone)
      write(cases.key(story.view(story.variables[index].name)), describeCase(story, index, enumCase));
  }
  for (const Unmatched::Variable& variable : state.unmatched.variables.items) {
    if (!variable.enumCase.empty() && isWritten(story, state, variable))
      write(cases.key(variable.name), variable.enumCase);
  }
}

void readVariables(const JsonField& root, const Story& story, bool isWholeStory, OpenedSave& save) {
  NameMap described;
  std::vector<std::string_view> cases;
  if (root.value.has("cases")) {
    for (const JsonField& member : root.require("cases").members()) {
      addName(described, member.name(), nextIndex(cases));
      cases.push_back(member.string());
    }
  }
  const JsonField variables = root.require("variables");
  // Those that the story lacked already come last.
  double used = variables.value.size() - (root.value.has("unused") ? root.require("unused").number() : 0);
  for (const JsonField& field : variables.members()) {
    const bool wasUsed = --used >= 0;
    const std::string_view name = field.name();
    const Value value = field.value.asValue();
    if (value.type == Type::None) return field.reject("a number, a string or a boolean");
    const Index listed = cases.empty() ? kNone : findName(described, name);
    const std::string_view enumCase = listed == kNone ? "" : cases[listed];
    const Index variable = findVariable(story, name);
    if (variable == kNone) {
      // No variable that a writer can name has a question mark.
      if (wasUsed && isWholeStory && !hasAny(name, "?"))
        save.note("variable-gone", "The story no longer has ${}.", {name});
    } else if (save.state.assigned(variable)) {
      continue;
    } else if (!enumCase.empty() && !story.variables[variable].cases.empty()) {
      if (const Index found = findCase(story, variable, enumCase); found != kNone) {
        save.state.assign(variable, story.valueOf(story.cases[found].value));
        continue;
      }
      if (wasUsed) save.note("case-gone", "The case that ${} held is gone, so it has its default.", {name});
    } else if (const Type type = story.variables[variable].initial.type; type == Type::None || type == value.type) {
      save.state.assign(variable, value);
      continue;
    } else {
      save.note("type-changed", "${} was {} and is now {}, so it has its default.",
                {name, describe(value.type), describe(type)});
    }
    save.state.unmatched.setVariable(name, value, enumCase);
  }
}

}  // namespace palaver
