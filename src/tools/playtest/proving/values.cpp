#include "tools/playtest/proving/values.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kMostNumbers = 32;
constexpr size_t kMostListed = 512;

bool isBefore(const Value& a, const Value& b) {
  if (a.type != b.type) return a.type < b.type;
  return a.type == Type::String ? a.text < b.text : a.number < b.number;
}

bool isNumber(const Value& value) { return value.type == Type::Number; }

void appendNumber(double number, std::string& key) {
  // This makes one of zero and minus zero.
  number += 0.0;
  key.append(reinterpret_cast<const char*>(&number), sizeof number);
}

}  // namespace

Interval Interval::joined(Interval other) const {
  return {std::min(least, other.least), std::max(most, other.most), isWhole && other.isWhole};
}

Interval Interval::within(Interval other) const {
  const Interval both{std::max(least, other.least), std::min(most, other.most), isWhole || other.isWhole};
  const Interval rounded = both.isWhole ? Interval{std::ceil(both.least), std::floor(both.most)} : both;
  return rounded.empty() ? Interval{} : rounded;
}

Interval Interval::below(double number) const {
  return within({-kInfinity, std::nextafter(number, -kInfinity), false});
}
Interval Interval::above(double number) const { return within({std::nextafter(number, kInfinity), kInfinity, false}); }

Values Values::ofTruth(bool mayHold, bool mayFail) {
  Values truths;
  if (mayFail) truths.listed.push_back(Value::ofBoolean(false));
  if (mayHold) truths.listed.push_back(Value::ofBoolean(true));
  return truths;
}

Values Values::anyOf(Type type) {
  if (type == Type::Boolean) return ofTruth(true, true);
  Values any(type == Type::Number ? Interval{-kVast, kVast, false} : Interval{});
  any.hasAnyString = type == Type::String;
  return any;
}

void Values::add(const Value& value) {
  if (isNumber(value) && !interval.empty()) return add(Interval::of(value.number));
  if (mayBe(value)) return;
  listed.insert(std::ranges::lower_bound(listed, value, isBefore), value);
  if (isNumber(value) && static_cast<size_t>(std::ranges::count_if(listed, isNumber)) > kMostNumbers) add(numbers());
  if (listed.size() > kMostListed) add(anyOf(Type::String));
}

void Values::add(Interval more) {
  if (more.empty()) return;
  if (more.least == more.most && interval.empty()) return add(Value::ofNumber(more.least));
  interval = numbers().joined(more);
  std::erase_if(listed, isNumber);
}

void Values::add(const Values& other) {
  hasAnyString |= other.hasAnyString;
  if (hasAnyString) std::erase_if(listed, [](const Value& value) { return value.type == Type::String; });
  add(other.interval);
  for (const Value& value : other.listed) add(value);
}

void Values::keepWithin(Interval bounds) {
  std::erase_if(listed, [&](const Value& value) { return isNumber(value) && !bounds.has(value.number); });
  const Interval kept = interval.within(bounds);
  interval = {};
  add(kept);
}

bool Values::mayBe(const Value& value) const {
  return (isNumber(value) && interval.has(value.number)) || (value.type == Type::String && hasAnyString) ||
         std::ranges::binary_search(listed, value, isBefore);
}

bool Values::has(Type type) const {
  return (type == Type::Number && !interval.empty()) || (type == Type::String && hasAnyString) ||
         std::ranges::find(listed, type, &Value::type) != listed.end();
}

bool Values::hasOnly(Type type) const {
  return (type == Type::Number || interval.empty()) && (type == Type::String || !hasAnyString) &&
         (listed.empty() || (listed.front().type == type && listed.back().type == type));
}

Interval Values::numbers() const {
  Interval all = interval;
  for (const Value& value : listed) {
    if (isNumber(value)) all = all.joined(Interval::of(value.number));
  }
  return all;
}

std::vector<Values> Values::parts(double pivot) const {
  std::vector<Values> parts(listed.begin(), listed.end());
  if (hasAnyString) parts.push_back(anyOf(Type::String));
  if (interval.empty()) return parts;
  if (interval.isWhole && interval.most - interval.least <= 3 * kMostNumbers) {
    const auto count = static_cast<int>(interval.most - interval.least);
    for (int step = 0; step <= count; ++step) parts.emplace_back(Value::ofNumber(interval.least + step));
  } else if (std::isnan(pivot)) {
    parts.emplace_back(interval);
  } else {
    for (const Interval part : {interval.below(pivot), interval.within(Interval::of(pivot)), interval.above(pivot)}) {
      if (!part.empty()) parts.emplace_back(part);
    }
  }
  return parts;
}

std::string Values::key() const {
  std::string key(1, static_cast<char>((hasAnyString ? 1 : 0) + (interval.empty() ? 0 : (interval.isWhole ? 2 : 4))));
  if (!interval.empty()) {
    for (const double bound : {interval.least, interval.most}) appendNumber(bound, key);
  }
  for (const Value& value : listed) {
    key += static_cast<char>(value.type);
    appendNumber(value.type == Type::String ? static_cast<double>(value.text.size()) : value.number, key);
    if (value.type == Type::String) key += value.text;
  }
  return key;
}

}  // namespace palaver
