// What web/engine/core.ts finds on the module.
#include <emscripten/emmalloc.h>
#include <emscripten/emscripten.h>

#include "bindings/session.h"

namespace palaver {

extern "C" {

EMSCRIPTEN_KEEPALIVE Session* openSession(double seed) { return new Session(seed); }

EMSCRIPTEN_KEEPALIVE void closeSession(Session* session) { delete session; }

EMSCRIPTEN_KEEPALIVE char* pass(Session* session, Type type, double number) { return session->pass(type, number); }

EMSCRIPTEN_KEEPALIVE void trimPassed(Session* session, size_t size) { session->trimPassed(size); }

EMSCRIPTEN_KEEPALIVE uint32_t call(Session* session, Call call, double a, double b, double c) {
  return session->call(call, a, b, c);
}

EMSCRIPTEN_KEEPALIVE size_t heapBytesInUse() { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); }
}

}  // namespace palaver
