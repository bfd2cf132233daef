// Bundlers recognise this form of URL and carry the file along.
export async function defaultWasm(): Promise<URL> {
  return new URL(PALAVER_WASM_FILE, import.meta.url);
}
