import runGlue, { type MainModule } from 'palaver-glue';
import { defaultWasm } from 'palaver-wasm-source';
import { describeThrown, PalaverError } from './errors.js';
import type { WasmSource } from './types.js';

function start(bytes: BufferSource): Promise<MainModule> {
  // The glue has no way to hear that the WASM failed to start, so that goes round it.
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      void WebAssembly.instantiate(bytes, imports)
        .then(({ instance }) => done(instance))
        .catch(reject);
    runGlue({ instantiateWasm }).then(resolve, reject);
  });
}

async function load(given: WasmSource | undefined): Promise<MainModule> {
  const source = given ?? (await defaultWasm());
  if (typeof source !== 'string' && !(source instanceof URL)) return start(source);
  try {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Compiling from bytes works whatever content type the server sends.
    return await start(await response.arrayBuffer());
  } catch (thrown) {
    throw new PalaverError('wasm-unavailable', `Palaver could not load ${source}: ${describeThrown(thrown)}`);
  }
}

let loading: Promise<MainModule> | undefined;

/** Every engine shares one instance of the WASM. A load that fails is tried again by the next caller. */
export function loadCore(source?: WasmSource): Promise<MainModule> {
  loading ??= load(source).catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  });
  return loading;
}
