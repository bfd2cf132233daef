#pragma once

#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include "base/value.h"

namespace palaver {

// Stands for "without end". Adding any ordinary step to it changes nothing, so a counter settles there.
inline constexpr double kVast = 1e30;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Interval {
  double least = kInfinity;
  double most = -kInfinity;
  bool isWhole = true;

  static Interval of(double number) { return {number, number, number == std::trunc(number)}; }
  [[nodiscard]] bool empty() const { return least > most; }
  [[nodiscard]] bool has(double number) const {
    return least <= number && number <= most && (!isWhole || number == std::trunc(number));
  }
  [[nodiscard]] Interval joined(Interval other) const;
  [[nodiscard]] Interval within(Interval other) const;
  [[nodiscard]] Interval below(double number) const;
  [[nodiscard]] Interval above(double number) const;
  bool operator==(const Interval&) const = default;
};

// All the values that something may have, and perhaps more. A few are listed, and many numbers become an interval.
class Values {
 public:
  Values() = default;
  explicit Values(const Value& value) { listed.push_back(value); }
  explicit Values(Interval numbers) { add(numbers); }
  static Values ofTruth(bool mayHold, bool mayFail);
  static Values anyOf(Type type);

  void add(const Value& value);
  void add(Interval numbers);
  void add(const Values& other);
  // Drops the numbers outside an interval.
  void keepWithin(Interval numbers);

  [[nodiscard]] bool isListed() const { return interval.empty() && !hasAnyString; }
  [[nodiscard]] bool empty() const { return isListed() && listed.empty(); }
  [[nodiscard]] bool isSingle() const { return isListed() && listed.size() == 1; }
  // Whether each of them can be had, whatever else is so.
  [[nodiscard]] bool isExact() const { return isChance || isSingle(); }
  [[nodiscard]] bool mayBe(const Value& value) const;
  [[nodiscard]] bool mayBe(bool truth) const { return mayBe(Value::ofBoolean(truth)); }
  [[nodiscard]] bool has(Type type) const;
  [[nodiscard]] bool hasOnly(Type type) const;
  // Around all of its numbers.
  [[nodiscard]] Interval numbers() const;
  // Smaller sets that make it up. A wide interval is cut at `pivot`, or stays whole if that is not a number.
  [[nodiscard]] std::vector<Values> parts(double pivot) const;
  // Equal sets have equal keys.
  [[nodiscard]] std::string key() const;

  // In order, and without those that the other two cover.
  std::vector<Value> listed;
  Interval interval;
  bool hasAnyString = false;
  // Whether it is only dice or the game's answers that pick among them.
  bool isChance = false;
};

}  // namespace palaver
