import { readFile } from 'node:fs/promises';

export function defaultWasm(): Promise<BufferSource> {
  return readFile(new URL(PALAVER_WASM_FILE, import.meta.url));
}
