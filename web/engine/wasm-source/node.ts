import { readFile } from 'node:fs/promises';

export function defaultWasm(): Promise<BufferSource> {
  return readFile(new URL('./palaver.wasm', import.meta.url));
}
