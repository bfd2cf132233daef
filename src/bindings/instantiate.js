// Goes into the glue. Emscripten's minimal runtime never tells of a WASM that fails to start, so web/engine/core.ts
// starts it instead.
// biome-ignore lint/correctness/noUnusedVariables: the rest of the glue uses it.
const WebAssembly = { instantiate: (_bytes, imports) => new Promise((done) => Module.instantiate(imports, done)) };
