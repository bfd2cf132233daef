// Modules that scripts/bundle.mjs supplies.

/** The player's WASM or the tools', relative to the bundle. */
declare const PALAVER_WASM_FILE: string;

/** Gzipped. */
declare module 'palaver-wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'palaver-wasm-source' {
  export function defaultWasm(): Promise<import('./engine/types.js').WasmSource>;
}

declare module '*.css' {
  const text: string;
  export default text;
}
