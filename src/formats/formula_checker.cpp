#include "formats/formula_checker.h"

#include "base/limits.h"

namespace palaver {
namespace {

constexpr Index kInProgress = kNone;

// How many formulas deep a variable's is. `depths` has zero where that is not yet known.
Index measure(const Story& story, Index index, size_t level, std::vector<Index>& depths, Diagnostics& diagnostics) {
  const Variable& variable = story.variables[index];
  if (variable.formula.empty() || (depths[index] != 0 && depths[index] != kInProgress)) return depths[index];
  if (depths[index] == kInProgress) {
    diagnostics.error("circular-variable", variable.place, "The smart variable ${} depends on itself.",
                      {story.view(variable.name)});
    return 0;
  }
  Index depth = 1;
  depths[index] = kInProgress;
  for (const Op& op : variable.formula.of(story.ops)) {
    if (op.code != OpCode::Variable || level > limits::kNesting) continue;
    depth = std::max(depth, 1 + measure(story, op.operand, level + 1, depths, diagnostics));
  }
  if (depth == limits::kNesting + 1) {
    diagnostics.error("too-deep", variable.place, "This smart variable is past the limit of 200 levels of nesting.");
  }
  return depths[index] = depth;
}

}  // namespace

void checkFormulas(Story& story, Diagnostics& diagnostics) {
  for (Variable& variable : story.variables.items) {
    const Value constant = story.constantValue(variable.formula);
    if (constant.type == Type::None) continue;
    variable.initial = {constant.type, constant.number, story.pool.add(constant.text)};
    variable.formula = {};
  }
  std::vector<Index> depths(story.variables.items.size());
  for (Index index = 0; index < depths.size(); ++index) measure(story, index, 0, depths, diagnostics);
  for (const Effect& effect : story.effects) {
    if (effect.variable == kNone) continue;
    const Variable& variable = story.variables[effect.variable];
    // A case that did not resolve has been reported already.
    if (variable.formula.empty() || story.ops[variable.formula.end() - 1].code == OpCode::Member) continue;
    diagnostics.error("read-only", effect.place, "${} is a smart variable: it is worked out, and cannot be set.",
                      {story.view(variable.name)});
  }
}

}  // namespace palaver
