#pragma once

#include <optional>
#include <span>

#include "tools/playtest/proving/overview.h"

namespace palaver {

// A comparison of one cell with a constant, which a condition needs and which never holds.
struct Blame {
  Index cell;
  OpCode comparison;
  Value wanted;

  [[nodiscard]] bool isMetBy(const Value& value) const;
};

// Those that keep a condition from ever being `truth`. It is empty where no single comparison does.
std::vector<Blame> findBlames(const Overview& overview, Expression condition, bool truth);

// As in `$quest is never "opne". It can be "none" or "open".` The blames are all of one variable.
std::string describeBlames(const Overview& overview, std::span<const Blame> blames);

}  // namespace palaver
