#pragma once

#include <emscripten/val.h>

#include "runtime/context.h"

namespace palaver {

// Anything but a finite number, a string or a boolean is no value.
Value toValue(const emscripten::val& value);
emscripten::val toJavaScript(const Value& value);

// The function takes an array of arguments. It never throws: it returns its result, or an array that holds the reason
// for its failure.
HostFunction toHostFunction(emscripten::val function);

}  // namespace palaver
