#include "tools/playtest/proving/estimator.h"

#include <algorithm>
#include <cfloat>

#include "base/limits.h"
#include "runtime/evaluating/builtins.h"
#include "story/flow.h"

namespace palaver {
namespace {

// Up to this many combinations of operands are worked out one by one.
constexpr size_t kMostCombinations = 1024;
constexpr size_t kLongestListedString = 1024;
constexpr size_t kMostNestedWork = 10'000;

bool areFew(std::span<const Values> sets) {
  size_t combinations = 1;
  for (const Values& set : sets) {
    combinations *= set.listed.size();
    if (!set.isListed() || combinations > kMostCombinations) return false;
  }
  return true;
}

template <typename Visit>
void forEachCombination(std::span<const Values> sets, std::vector<Value>& chosen, const Visit& visit) {
  if (chosen.size() == sets.size()) return visit(chosen);
  for (const Value& value : sets[chosen.size()].listed) {
    chosen.push_back(value);
    forEachCombination(sets, chosen, visit);
    chosen.pop_back();
  }
}

void addResult(const Value& value, Values& results) {
  value.text.size() > kLongestListedString ? results.add(Values::anyOf(Type::String)) : results.add(value);
}

double calculate(const Op& op, double left, double right) {
  switch (op.code) {
    case OpCode::Add: return left + right;
    case OpCode::Subtract: return left - right;
    case OpCode::Multiply: return left * right;
    case OpCode::Divide: return left / right;
    default: return remainderOf(op, left, right);
  }
}

// `change` never goes down as its argument goes up.
Values changed(const Values& values, double (*change)(double)) {
  Values results = Values::anyOf(values.hasAnyString ? Type::String : Type::None);
  const auto [least, most, isWhole] = values.interval;
  if (!values.interval.empty()) results.add(Interval{change(least), change(most), isWhole});
  for (const Value& value : values.listed)
    results.add(value.type == Type::Number ? Value::ofNumber(change(value.number)) : value);
  results.isChance = values.isChance;
  return results;
}

bool mayBeFraction(const Values& values) { return !values.numbers().isWhole; }

Values compare(OpCode code, Interval left, Interval right) {
  if (code == OpCode::Greater || code == OpCode::GreaterOrEqual) std::swap(left, right);
  if (code == OpCode::Less || code == OpCode::Greater)
    return Values::ofTruth(left.least < right.most, left.most >= right.least);
  return Values::ofTruth(left.least <= right.most, left.most > right.least);
}

bool overlap(const Values& a, const Values& b) {
  const auto hasOneOf = [](const Values& set, const Values& other) {
    return std::ranges::any_of(other.listed, [&](const Value& value) { return set.mayBe(value); });
  };
  if (b.isListed()) return hasOneOf(a, b);
  return hasOneOf(b, a) || hasOneOf(a, b) || !a.interval.within(b.interval).empty() ||
         (a.hasAnyString && b.hasAnyString);
}

}  // namespace

const Values& Estimator::read(Index cell, double pivot) {
  const Values& values = read_(cell);
  if (!values.isSingle()) doubts.push_back({cell, pivot});
  return values;
}

Estimator::Truth Estimator::availability(Index node) {
  const Logic& logic = model_.story.logicOf(node);
  const size_t doubtsBefore = doubts.size();
  const size_t faultsBefore = faults.size();
  Truth truth;
  if (logic.once) {
    const Values& count = read(model_.cells.ofMark(node), 0);
    truth = {count.numbers().least < 1, count.numbers().most >= 1};
    truth.isExact = truth.mayHold != truth.mayFail;
  }
  if (truth.mayHold && !logic.condition.empty()) {
    Values result = evaluate(logic.condition);
    expect(result, Type::Boolean, model_.story.placeOf(logic.condition));
    truth = {result.mayBe(true), truth.mayFail || result.mayBe(false), truth.isExact && result.isExact()};
  }
  if (truth.mayHold != truth.mayFail && faults.size() == faultsBefore) {
    doubts.resize(doubtsBefore);
    truth.isExact = true;
  }
  model_.budget.work(1);
  return truth;
}

bool Estimator::check(Expression expression) {
  const size_t doubtsBefore = doubts.size();
  const size_t faultsBefore = faults.size();
  const bool alwaysFails = !expression.empty() && evaluate(expression).empty();
  if (faults.size() == faultsBefore) doubts.resize(doubtsBefore);
  return alwaysFails;
}

bool Estimator::checkText(Range pieces) {
  bool alwaysFails = false;
  bool hasCases = false;
  for (const Piece& piece : pieces.of(model_.story.pieces)) {
    alwaysFails |= check(piece.value) && !hasCases;
    if (piece.kind == PieceKind::Action) alwaysFails |= checkArguments(model_.story.effects[piece.number]) && !hasCases;
    hasCases |= piece.kind == PieceKind::Case;
  }
  return alwaysFails;
}

bool Estimator::checkArguments(const Effect& action) {
  return model_.relevance.mayFail(action) &&
         std::ranges::any_of(action.parts.of(model_.story.words), [&](const Word& word) { return check(word.value); });
}

Values Estimator::evaluate(Expression expression) {
  const Story& story = model_.story;
  model_.budget.work(size_t{3} * expression.count);
  std::vector<Values> stack;
  for (Index index = expression.first; index < expression.end(); ++index) {
    const Op& op = story.ops[index];
    const OpSignature signature = signatureOf(op);
    const std::span<Values> operands = std::span(stack).last(signature.operands);
    for (Values& operand : operands) expect(operand, signature.takes, op.place);
    Values result;
    switch (op.code) {
      case OpCode::Number:
      case OpCode::Boolean:
      case OpCode::String: result = Values(story.constantValue({index, 1})); break;
      case OpCode::Variable: result = readVariable(index); break;
      case OpCode::Not:
      case OpCode::Negate: result = applyUnary(op, operands[0]); break;
      case OpCode::SkipIfFalse:
      case OpCode::SkipIfTrue:
        if (!operands[0].mayBe(op.code == OpCode::SkipIfFalse)) index += op.operand;
        continue;
      case OpCode::Join:
      case OpCode::Builtin:
      case OpCode::HostCall: result = call(index, operands); break;
      default:
        for (Values& operand : operands) {
          if (op.code >= OpCode::Less && mayBeFraction(operand)) operand = changed(operand, asShown);
          if (op.number == kOfWholeNumbers && mayBeFraction(operand)) {
            operand = changed(operand, [](double number) { return std::nearbyint(asShown(number)); });
            operand.interval.isWhole = true;
          }
        }
        result = applyBinary(op, operands[0], operands[1]);
    }
    stack.resize(stack.size() - operands.size());
    stack.push_back(std::move(result));
  }
  return std::move(stack.back());
}

void Estimator::expect(Values& values, Type type, Place place) {
  if (type == Type::None || values.hasOnly(type)) return;
  faults.push_back(place);
  std::erase_if(values.listed, [&](const Value& value) { return value.type != type; });
  if (type != Type::Number) values.interval = {};
  values.hasAnyString &= type == Type::String;
}

Values Estimator::readVariable(Index index) {
  const Op& op = model_.story.ops[index];
  const Variable& variable = model_.story.variables[op.operand];
  if (!variable.formula.empty()) {
    nestedWork_ = depth_ == 0 ? 0 : nestedWork_ + 1;
    if (depth_ == limits::kNesting || nestedWork_ > kMostNestedWork) {
      faults.push_back(variable.place);
      return anyLike({Value::ofNumber(0), Value::ofBoolean(false), Value::ofString("")});
    }
    ++depth_;
    Values values = evaluate(variable.formula);
    --depth_;
    return values;
  }
  const Value bound = model_.relevance.comparedWith(index);
  Values values = read(op.operand, bound.type == Type::Number ? bound.number : NAN);
  if (!variable.declared && values.has(Type::None)) {
    faults.push_back(op.place);
    values.listed.erase(values.listed.begin());
  }
  return values;
}

Values Estimator::applyUnary(const Op& op, const Values& operand) {
  Values result(Interval{-operand.interval.most, -operand.interval.least, operand.interval.isWhole});
  for (const Value& value : operand.listed)
    result.add(op.code == OpCode::Not ? Value::ofBoolean(!value.boolean()) : Value::ofNumber(-value.number));
  result.isChance = operand.isChance;
  return result;
}

Values Estimator::applyBinary(const Op& op, const Values& left, const Values& right) {
  Values result;
  bool isExact = left.isExact() && right.isExact();
  if (op.code == OpCode::And || op.code == OpCode::Or) {
    const bool settles = op.code == OpCode::Or;
    if (left.mayBe(settles) || right.mayBe(settles)) result.add(Value::ofBoolean(settles));
    if (right.mayBe(!settles)) result.add(Value::ofBoolean(!settles));
  } else if (left.empty() || right.empty()) {
    return result;
  } else if (op.code == OpCode::Equal || op.code == OpCode::NotEqual || op.code == OpCode::Xor) {
    const bool mayEqual = overlap(left, right);
    const bool mayDiffer = !mayEqual || !left.isSingle() || !right.isSingle();
    result = op.code == OpCode::Equal ? Values::ofTruth(mayEqual, mayDiffer) : Values::ofTruth(mayDiffer, mayEqual);
  } else if (op.code >= OpCode::Less) {
    result = compare(op.code, left.numbers(), right.numbers());
  } else if (left.isListed() && right.isListed() && left.listed.size() * right.listed.size() <= kMostCombinations) {
    model_.budget.work(left.listed.size() * right.listed.size());
    for (const Value& a : left.listed) {
      for (const Value& b : right.listed) {
        const Value value{a.type, calculate(op, a.number, b.number), a.text + b.text};
        const bool isSound = a.type == b.type && (a.type == Type::Number || a.type == Type::String);
        isSound&& std::isfinite(value.number) ? addResult(value, result) : faults.push_back(op.place);
      }
    }
    isExact &= result.isListed();
  } else {
    result = applyToIntervals(op, left, right);
    isExact &= op.code <= OpCode::Subtract && (left.isSingle() || right.isSingle());
  }
  result.isChance = isExact;
  return result;
}

Values Estimator::finite(Interval numbers, Place place) {
  if (numbers.least < -DBL_MAX || numbers.most > DBL_MAX) faults.push_back(place);
  return Values(numbers.within({-DBL_MAX, DBL_MAX, false}));
}

Values Estimator::applyToIntervals(const Op& op, const Values& left, const Values& right) {
  Values result = Values::anyOf(left.has(Type::String) && right.has(Type::String) ? Type::String : Type::None);
  const Type type = left.has(Type::String) ? Type::String : Type::Number;
  if (!left.hasOnly(type) || !right.hasOnly(type)) faults.push_back(op.place);
  const Interval a = left.numbers();
  const Interval b = right.numbers();
  if (a.empty() || b.empty()) return result;

  const bool divides = op.code == OpCode::Divide || op.code == OpCode::Remainder;
  if (divides && right.mayBe(Value::ofNumber(0))) faults.push_back(op.place);
  Interval all{.isWhole = a.isWhole && b.isWhole && op.code != OpCode::Divide};
  if (op.code == OpCode::Remainder) {
    const double most = std::max(-b.least, b.most) - (all.isWhole ? 1 : 0);
    all = all.joined({std::max(std::min(a.least, 0.0), -most), std::min(std::max(a.most, 0.0), most)});
  } else {
    // A divisor is taken to be zero, or else not vanishingly small.
    const double gap = 1 / kVast;
    for (const Interval side : {divides ? b.below(-gap) : b, divides ? b.above(gap) : b}) {
      if (side.empty()) continue;
      const auto [least, most] = std::minmax({calculate(op, a.least, side.least), calculate(op, a.least, side.most),
                                              calculate(op, a.most, side.least), calculate(op, a.most, side.most)});
      all = all.joined({least, most});
    }
  }
  result.add(finite(all, op.place));
  return result;
}

Values Estimator::call(Index index, std::span<Values> arguments) {
  const Op& op = model_.story.ops[index];
  if (std::ranges::any_of(arguments, &Values::empty)) return {};
  if (op.code == OpCode::HostCall) {
    const Index listed = model_.host.functions.find(model_.story.view(model_.story.functions[op.operand].name));
    Values answers = listed == kNone ? anyLike(model_.relevance.guessesFor(op)) : Values();
    if (listed != kNone) {
      for (const Value& value : model_.host.functions[listed].values) answers.add(value);
    }
    answers.isChance = listed == kNone || answers.isListed();
    return answers;
  }
  const auto builtin = op.code == OpCode::Join ? Builtin::String : static_cast<Builtin>(op.operand);
  if (builtin == Builtin::HasAnyContent) return hasContent(arguments[0]);
  if (builtin <= Builtin::VisitedCount) {
    const Values counts = countVisits(index, arguments);
    return builtin == Builtin::Visited ? compare(OpCode::Greater, counts.numbers(), Interval::of(0)) : counts;
  }
  const bool rolls = builtin <= Builtin::Dice;
  Values result = !rolls && areFew(arguments) ? callOnEach(op, arguments) : callOnIntervals(op, arguments);
  result.isChance = rolls ? std::ranges::all_of(arguments, &Values::isSingle)
                          : areFew(arguments) && result.isListed() && std::ranges::all_of(arguments, &Values::isExact);
  return result;
}

Values Estimator::callOnEach(const Op& op, std::span<const Values> arguments) {
  Values results;
  std::vector<Value> chosen;
  forEachCombination(arguments, chosen, [&](std::span<const Value> values) {
    model_.budget.work(values.size());
    Value result = op.code == OpCode::Join ? Value{Type::String} : callBuiltin(op, values, model_.context);
    for (const Value& part : values.first(op.code == OpCode::Join ? values.size() : 0)) result.text += part.display();
    const bool hasFailed = model_.context.fault.isRaised() || !std::isfinite(result.number);
    model_.context.fault.clear();
    hasFailed ? faults.push_back(op.place) : addResult(result, results);
  });
  return results;
}

Values Estimator::callOnIntervals(const Op& op, std::span<const Values> arguments) {
  if (op.code == OpCode::Join) return Values::anyOf(Type::String);
  const auto builtin = static_cast<Builtin>(op.operand);
  if (builtin == Builtin::Random) return Values(Interval{0, 1, false}.below(1));
  const Interval a = arguments.front().numbers();
  const Interval b = arguments.back().numbers();
  const Interval both = a.joined(b);
  switch (builtin) {
    case Builtin::RandomRange:
      // Between two fractions with no whole number, it gives the one above.
      return Values(
          Interval{std::ceil(both.least), std::max(std::floor(both.most), std::ceil(std::min(a.most, b.most)))});
    case Builtin::RandomRangeFloat: return Values(Interval{both.least, both.most, false});
    case Builtin::Dice: return Values(Interval{1, std::max(1.0, std::floor(a.most))});
    case Builtin::Min: return Values(Interval{both.least, std::min(a.most, b.most), both.isWhole});
    case Builtin::Max: return Values(Interval{std::max(a.least, b.least), both.most, both.isWhole});
    case Builtin::RoundPlaces: return Values(Interval{std::floor(a.least), std::ceil(a.most), false});
    case Builtin::Decimal: return Values(Interval{-1, 1, false});
    case Builtin::Round:
    case Builtin::Floor:
    case Builtin::Ceil:
    case Builtin::Inc:
    case Builtin::Dec:
    case Builtin::Int: {
      // None of these ever goes down as its argument goes up.
      const auto at = [&](double number) {
        return callBuiltin(op, {{Value::ofNumber(number)}}, model_.context).number;
      };
      return Values(Interval{at(a.least), at(a.most)});
    }
    case Builtin::Number:
    case Builtin::Bool:
      if (arguments[0].has(Type::String)) faults.push_back(op.place);
      if (builtin == Builtin::Number && arguments[0].hasOnly(Type::Number)) return Values(a);
      [[fallthrough]];
    default: return Values::anyOf(kBuiltins[op.operand].result);
  }
}

Values Estimator::countVisits(Index index, std::span<const Values> ids) {
  if (!areFew(ids)) return Values(Interval{0, kVast});
  const Value bound = model_.relevance.comparedWith(index);
  Values counts;
  std::vector<Value> chosen;
  forEachCombination(ids, chosen, [&](std::span<const Value> path) {
    const Index mark = findMark(model_.story, pathOfVisit(model_.story, model_.context.state.unmatched, path));
    counts.add(mark == kNone ? Values(Value::ofNumber(0))
                             : read(model_.cells.ofMark(mark), bound.type == Type::Number ? bound.number : 0));
  });
  return counts;
}

Values Estimator::hasContent(const Values& keys) {
  const Story& story = model_.story;
  if (!keys.isSingle() || depth_ > 0) return Values::ofTruth(true, true);
  const Index conversation = story.conversations.find(keys.listed.front().text);
  if (conversation == kNone) return Values::ofTruth(false, true);
  const Index start = story.conversations[conversation].start;
  const Group* group = groupOf(story, start);
  if (group == nullptr || story.nodes[start].hasText) return Values::ofTruth(true, false);
  Truth any{false, true};
  ++depth_;
  for (Index candidate = group->candidates.first; candidate < group->candidates.end() && any.mayFail; ++candidate) {
    const Truth own = availability(candidate);
    any = {any.mayHold || own.mayHold, own.mayFail};
  }
  --depth_;
  return Values::ofTruth(any.mayHold, any.mayFail);
}

}  // namespace palaver
