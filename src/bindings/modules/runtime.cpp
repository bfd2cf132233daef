// palaver-runtime.wasm: the runtime alone, which plays images.
#include "bindings/bindings.h"

namespace palaver::bindings {

EMSCRIPTEN_BINDINGS(runtime) { bindSession().function("loadImage(image)", method<&Session::loadImage>()); }

}  // namespace palaver::bindings
