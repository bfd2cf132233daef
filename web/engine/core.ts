import runGlue from 'palaver-glue';
import { defaultWasm } from 'palaver-wasm-source';
import { describeThrown, PalaverError } from './errors.js';
import type { WasmSource } from './types.js';

/** What src/bindings/exports.cpp exports. */
export interface CoreModule {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  /** A session keeps the function that is here when it is opened. */
  onBatch?: (address: number) => void;
  _openSession(seed: number): number;
  _closeSession(session: number): void;
  _pass(session: number, type: number, number: number): number;
  _trimPassed(session: number, size: number): void;
  _call(session: number, call: number, a: number, b: number, c: number): number;
  _heapBytesInUse(): number;
}

function start(bytes: BufferSource): Promise<CoreModule> {
  return new Promise((resolve, reject) => {
    runGlue({ instantiate: (imports, done) => void WebAssembly.instantiate(bytes, imports).then(done, reject) }).then(
      resolve,
      reject,
    );
  });
}

async function load(given: WasmSource | undefined): Promise<CoreModule> {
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

let loading: Promise<CoreModule> | undefined;

/** Every engine shares one instance of the WASM. A load that fails is tried again by the next caller. */
export function loadCore(source?: WasmSource): Promise<CoreModule> {
  loading ??= load(source).catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  });
  return loading;
}
