// No entry of the package reads or writes a story's image, so the tests and the fuzzer's seeds go straight to the glue.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './shell.mjs';

/**
 * @param {string} name A WASM file of the build, without its extension.
 * @returns {Promise<import('palaver-glue').MainModule>}
 */
export function openModule(name) {
  const path = join(root, 'build/wasm', name);
  const compiled = new WebAssembly.Module(readFileSync(`${path}.wasm`));
  /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(compiled, imports));
  return createRequire(import.meta.url)(`${path}.cjs`)({ instantiateWasm });
}

/**
 * Null if the files do not load.
 * @param {import('palaver-glue').MainModule} tools
 * @param {Record<string, string>} files
 */
export function imageOf(tools, files) {
  const refusals = [];
  const session = new tools.ToolSession(1, {
    onRefusal: (refusal) => void refusals.push(refusal),
    onTurn() {},
    onEvent() {},
    callFunction: () => ({}),
    pluralCategory: () => undefined,
    likelyTag: () => undefined,
  });
  for (const [name, text] of Object.entries(files)) {
    const bytes = Buffer.from(text);
    session.addFile(name, bytes.length).set(bytes);
  }
  session.load();
  const image = refusals.length > 0 ? null : session.writeImage().slice();
  session.delete();
  return image;
}
