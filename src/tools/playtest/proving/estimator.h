#pragma once

#include <functional>

#include "tools/playtest/proving/model.h"

namespace palaver {

// The evaluator's counterpart for sets of values: what an expression may come to, and where it may fail.
class Estimator {
 public:
  struct Truth {
    bool mayHold = true;
    bool mayFail = false;
    // Whether luck alone can make it go either way that it may.
    bool isExact = true;

    [[nodiscard]] bool isSure() const { return mayHold && !mayFail; }
  };
  // A cell whose value was wanted and is not known.
  struct Doubt {
    Index cell;
    // The number that it was compared with, or NaN.
    double pivot;
  };

  Estimator(Model& model, std::function<const Values&(Index cell)> read) : model_(model), read_(std::move(read)) {}

  // Empty if it always fails.
  Values evaluate(Expression expression);
  // It adds no doubts where the answer is certain.
  Truth availability(Index node);
  // These two note the faults of filling in some text, or an action's arguments. They return whether it always fails.
  bool checkText(Range pieces);
  bool checkArguments(const Effect& action);
  const Values& read(Index cell, double pivot = NAN);

  // These two grow until their owner clears them.
  std::vector<Doubt> doubts;
  std::vector<Place> faults;

 private:
  bool check(Expression expression);
  Values readVariable(Index index);
  void expect(Values& values, Type type, Place place);
  Values applyUnary(const Op& op, const Values& operand);
  Values applyBinary(const Op& op, const Values& left, const Values& right);
  Values applyToIntervals(const Op& op, const Values& left, const Values& right);
  Values call(Index index, std::span<Values> arguments);
  Values callOnEach(const Op& op, std::span<const Values> arguments);
  Values callOnIntervals(const Op& op, std::span<const Values> arguments);
  Values countVisits(Index index, std::span<const Values> ids);
  Values hasContent(const Values& keys);
  Values finite(Interval numbers, Place place);

  Model& model_;
  std::function<const Values&(Index cell)> read_;
  size_t depth_ = 0;
  size_t nestedWork_ = 0;
};

}  // namespace palaver
