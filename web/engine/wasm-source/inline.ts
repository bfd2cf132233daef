import bytes from 'palaver-wasm';

export async function defaultWasm(): Promise<BufferSource> {
  return bytes;
}
