import gzipped from 'palaver-wasm';

export function defaultWasm(): Promise<BufferSource> {
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
