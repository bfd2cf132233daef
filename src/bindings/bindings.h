#pragma once

#include "bindings/conversions.h"
#include "session/session.h"

// Each WASM file has one EMSCRIPTEN_BINDINGS block, which names the classes that it holds. A class follows its base.

namespace palaver::bindings {

emscripten::class_<Session> bindSession();
void bindSourceSession();

}  // namespace palaver::bindings
