// palaver.wasm: the runtime with the readers.
#include "bindings/bindings.h"

EMSCRIPTEN_BINDINGS(player) { palaver::bindings::bindSourceSession(); }
