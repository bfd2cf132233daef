#include "tools/playtest/proving/ranges.h"

#include <cfloat>
#include <cstring>

namespace palaver {
namespace {

constexpr uint8_t kGrowthsBeforeLeaping = 3;
constexpr double kWidestExactRange = 300;
constexpr double kHighestExactCount = 64;

// A bound that keeps growing leaps to the landmark, and from there by powers that only multiplying can outgrow.
double leap(double bound, double landmark) {
  if (bound <= landmark) return landmark;
  double power = kVast;
  while (power < bound) power *= kVast;
  return std::min(power, DBL_MAX);
}

}  // namespace

Ranges::Ranges(const Model& model, std::vector<uint8_t> blocked, Bounds bounds)
    : isBlocked(std::move(blocked)), model_(model), bounds_(std::move(bounds)), growths_(model.cells.size()) {
  values_.reserve(model.cells.size());
  for (Index cell = 0; cell < model.cells.size(); ++cell) {
    const Index mark = model.cells.markOf(cell);
    // Nothing keeps track of a count that steers nothing.
    const bool isIgnored = mark != kNone && model.relevance.capOfMark(mark) == 0;
    values_.push_back(isIgnored ? Values(Interval{0, kVast}) : firstOf(cell));
  }
  model.budget.work(model.cells.size());
}

Values Ranges::firstOf(Index cell) const {
  if (!model_.cells.isVariable(cell))
    return Values(model_.cells.markOf(cell) == kNone ? NextStart{}.value() : Value::ofNumber(0));
  const Value initial = model_.story.valueOf(model_.story.variables[cell].initial);
  Values values = model_.cells[cell].fromGame;
  if (initial.type != Type::None || values.empty()) values.add(initial);
  return values;
}

bool Ranges::widen(Index cell, const Values& values) {
  Values& own = values_[cell];
  Values wider = own;
  wider.add(values);
  const Interval before = own.numbers();
  if (Interval& after = wider.interval; !after.empty() && after != before) {
    const Interval landmarks = model_.cells[cell].landmarks;
    if (growths_[cell] < kGrowthsBeforeLeaping) {
      ++growths_[cell];
    } else {
      if (after.most > before.most) after.most = leap(after.most, landmarks.most);
      if (after.least < before.least) after.least = -leap(-after.least, -landmarks.least);
    }
  }
  if (const auto bound = bounds_.find(cell); bound != bounds_.end()) wider.keepWithin(bound->second);
  if (wider.listed == own.listed && wider.interval == own.interval && wider.hasAnyString == own.hasAnyString)
    return false;
  own = std::move(wider);
  return true;
}

NextStart NextStart::of(const Value& value) {
  NextStart start;
  std::memcpy(&start, value.text.data(), sizeof start);
  return start;
}

Value NextStart::value() const { return Value::ofString({reinterpret_cast<const char*>(this), sizeof *this}); }

Scale::Scale(const Model& model, const Ranges& ranges, Index cell) : all(ranges[cell].numbers()), exact(all) {
  if (const Index mark = model.cells.markOf(cell); mark != kNone) {
    exact = {0, std::min(model.relevance.capOfMark(mark), kHighestExactCount) - 1};
  } else if (!ranges[cell].interval.empty() && (!all.isWhole || all.most - all.least > kWidestExactRange)) {
    exact = model.cells[cell].landmarks;
  }
}

Values Scale::settle(Values values) const {
  values.isChance = false;
  values.keepWithin(all);
  const Interval numbers = values.numbers();
  if (numbers.empty()) return values;
  if (numbers.most > exact.most) values.add(all.above(exact.most));
  if (numbers.least < exact.least) values.add(all.below(exact.least));
  return values;
}

}  // namespace palaver
