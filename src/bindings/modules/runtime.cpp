// palaver-runtime.wasm: the runtime alone, which plays images.
#include "bindings/bindings.h"

EMSCRIPTEN_BINDINGS(runtime) { palaver::bindings::bindSession(); }
