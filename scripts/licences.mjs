import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.mjs';

/** The notices of the C and C++ libraries that are compiled into each WASM file. */
export const wasmLicences = join(root, 'scripts/wasm-licences.txt');

/**
 * The libraries inside a bundle ask that their licences go with it.
 * @param {import('esbuild').BuildOptions} options
 * @param {string} noticesFile
 */
export async function buildWithLicences(options, noticesFile) {
  const { metafile } = await build({ ...options, metafile: true });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `== ${basename(folder)}\n\n${readFileSync(join(root, folder, name))}`),
  );
  writeFileSync(join(root, noticesFile), [...notices, readFileSync(wasmLicences)].join('\n'));
}
