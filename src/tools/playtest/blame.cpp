#include "tools/playtest/blame.h"

#include <algorithm>

#include "base/json_output.h"
#include "base/spelling.h"
#include "tools/finding.h"

namespace palaver {
namespace {

constexpr int kDeepestBlame = 40;

OpCode negated(OpCode code) {
  switch (code) {
    case OpCode::Less: return OpCode::GreaterOrEqual;
    case OpCode::LessOrEqual: return OpCode::Greater;
    case OpCode::Greater: return OpCode::LessOrEqual;
    case OpCode::GreaterOrEqual: return OpCode::Less;
    default: return code == OpCode::Equal ? OpCode::NotEqual : OpCode::Equal;
  }
}

// With its two sides swapped.
OpCode mirrored(OpCode code) {
  switch (code) {
    case OpCode::Less: return OpCode::Greater;
    case OpCode::LessOrEqual: return OpCode::GreaterOrEqual;
    case OpCode::Greater: return OpCode::Less;
    case OpCode::GreaterOrEqual: return OpCode::LessOrEqual;
    default: return code;
  }
}

class BlameFinder {
 public:
  explicit BlameFinder(const Overview& overview)
      : model_(overview.model),
        estimator_(model_, [&](Index cell) -> const Values& { return overview.ranges[cell]; }) {}

  void add(Expression expression, bool truth, int depth) {
    const Story& story = model_.story;
    if (expression.empty() || depth > kDeepestBlame || estimator_.evaluate(expression).mayBe(truth)) return;
    const Index last = expression.end() - 1;
    const Op& op = story.ops[last];
    if (op.code == OpCode::Not) return add({expression.first, expression.count - 1}, !truth, depth + 1);
    if (op.code == OpCode::Variable && !story.variables[op.operand].formula.empty())
      return add(story.variables[op.operand].formula, truth, depth + 1);
    if (op.code == OpCode::Variable) return blames.push_back({op.operand, OpCode::Equal, Value::ofBoolean(truth)});
    if (const Index cell = cellAt(last); cell != kNone && truth)
      return blames.push_back({cell, OpCode::Greater, Value::ofNumber(0)});
    if (op.code < OpCode::Less || op.code > OpCode::Or) return;

    const Index middle = startOfOperand(story, last - 1);
    const Expression right{middle, last - middle};
    const Expression left{expression.first, middle - expression.first};
    if (op.code >= OpCode::And) {
      // The left side ends in its skip.
      add({left.first, left.count - 1}, truth, depth + 1);
      return add(right, truth, depth + 1);
    }
    const OpCode code = truth ? op.code : negated(op.code);
    addComparison(left, code, right);
    addComparison(right, mirrored(code), left);
  }

  std::vector<Blame> blames;

 private:
  [[nodiscard]] Index cellAt(Index index) const {
    const Op& op = model_.story.ops[index];
    if (op.code == OpCode::Variable) return model_.story.variables[op.operand].formula.empty() ? op.operand : kNone;
    const Index mark = model_.relevance.markReadBy(index);
    return mark == kNone ? kNone : model_.cells.ofMark(mark);
  }

  void addComparison(Expression subject, OpCode code, Expression other) {
    const Value wanted = model_.story.constantValue(other);
    if (const Index cell = cellAt(subject.end() - 1); cell != kNone && wanted.type != Type::None)
      blames.push_back({cell, code, wanted});
  }

  Model& model_;
  Estimator estimator_;
};

std::string show(const Story& story, Index variable, const Value& value) {
  if (const Index found = story.caseOf(variable, value); found != kNone)
    return std::string(story.view(story.cases[found].name));
  return value.type == Type::None ? "unset" : literalFor(value);
}

std::string describeWish(const Story& story, const Blame& blame) {
  std::string value = show(story, blame.cell, blame.wanted);
  switch (blame.comparison) {
    case OpCode::Less: return fill("less than {}", {value});
    case OpCode::LessOrEqual: return fill("{} or less", {value});
    case OpCode::Greater: return fill("more than {}", {value});
    case OpCode::GreaterOrEqual: return fill("{} or more", {value});
    case OpCode::NotEqual: return fill("anything but {}", {value});
    default: return value;
  }
}

std::string describeRange(const Story& story, Index variable, const Values& range, const Blame& blame) {
  if (range.isListed() && (range.listed.size() <= kMostNamed || !range.hasOnly(Type::Number))) {
    std::vector<std::string> values;
    values.reserve(range.listed.size());
    for (const Value& value : range.listed) values.push_back(show(story, variable, value));
    return fill(values.size() == 1 ? "It is always {}." : "It can be {}.", {listOf(values, "or")});
  }
  const Interval numbers = range.numbers();
  if (numbers.empty() || blame.wanted.type != Type::Number) return "It is of another type.";
  if (blame.wanted.number >= numbers.most) return fill("It is at most {}.", {formatNumber(numbers.most)});
  if (blame.wanted.number <= numbers.least) return fill("It is at least {}.", {formatNumber(numbers.least)});
  return "It passes that by.";
}

// A value that would do.
Value exampleOf(const Blame& blame) {
  if (blame.isMetBy(blame.wanted)) return blame.wanted;
  if (blame.wanted.type == Type::Boolean) return Value::ofBoolean(!blame.wanted.boolean());
  if (blame.wanted.type == Type::String) return Value::ofString(blame.wanted.text.empty() ? "other" : "");
  return Value::ofNumber(blame.wanted.number + (blame.comparison == OpCode::Less ? -1 : 1));
}

}  // namespace

bool Blame::isMetBy(const Value& value) const {
  switch (comparison) {
    case OpCode::Less: return value.number < wanted.number;
    case OpCode::LessOrEqual: return value.number <= wanted.number;
    case OpCode::Greater: return value.number > wanted.number;
    case OpCode::GreaterOrEqual: return value.number >= wanted.number;
    default: return (value == wanted) == (comparison == OpCode::Equal);
  }
}

std::vector<Blame> findBlames(const Overview& overview, Expression condition, bool truth) {
  BlameFinder finder(overview);
  finder.add(condition, truth, 0);
  return std::move(finder.blames);
}

std::string describeBlames(const Overview& overview, std::span<const Blame> blames) {
  const Story& story = overview.model.story;
  const Index variable = blames.front().cell;
  const Values& range = overview.ranges[variable];
  const std::string_view name = story.view(story.variables[variable].name);
  std::vector<std::string> wishes;
  Values examples;
  for (const Blame& blame : blames) {
    // What is never 1 or more is never 2 or more.
    const auto isWider = [&](const Blame& other) {
      return other.comparison != OpCode::Equal && other.isMetBy(exampleOf(blame)) && !blame.isMetBy(exampleOf(other));
    };
    if (std::ranges::any_of(blames.first(std::min(blames.size(), 8 * kMostNamed)), isWider)) continue;
    if (std::string wish = describeWish(story, blame); std::ranges::count(wishes, wish) == 0)
      wishes.push_back(std::move(wish));
    if (examples.listed.size() < 3 * kMostNamed) examples.add(exampleOf(blame));
  }
  NearestName nearest(blames.front().wanted.text);
  for (const Value& value : range.listed) {
    if (wishes.size() == 1 && value.type == Type::String && blames.front().comparison == OpCode::Equal)
      nearest.consider(value.text);
  }
  const std::string values = toJson(examples.listed);
  const std::string advice =
      overview.model.host.variables.find(name) != kNone
          ? fill(R"(If the game can set it so, add {} to its values under "host".)", {values})
          : fill(R"(If the game sets it, add "host": { "variables": { {q}: {} } }.)", {name, values});
  return fill(
      "${} is never {}. {}{?} {}",
      {name, listOf(wishes, "or"), describeRange(story, variable, range, blames.front()), nearest.best(), advice});
}

}  // namespace palaver
