#pragma once

#include "runtime/context.h"

namespace palaver {

// The arguments are of the types that the function's signature names.
Value callBuiltin(const Op& op, const std::span<const Value>& arguments, Context& context);

double remainderOf(const Op& op, double left, double right);

}  // namespace palaver
