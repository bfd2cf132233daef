import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { announce, root } from './shell.mjs';

const site = join(root, 'build/site');

/**
 * @param {string} from
 * @param {string} to
 */
function copyToSite(from, to) {
  cpSync(join(root, from), join(site, to), { recursive: true });
}

/** Writes the village, the editor and the examples into `build/site`, a static site. They use the package as built in `dist`. */
export async function buildSite() {
  announce('Building the village');
  rmSync(site, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['web/village/main.ts', 'web/village/style.css'],
    loader: { '.woff2': 'file' },
    outdir: site,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
    // Without the source paths of tsconfig.json, `palaver` resolves through the package's exports.
    tsconfigRaw: {},
  });
  copyToSite('web/village/index.html', 'index.html');
  copyToSite('web/village/watch-loading.js', 'watch-loading.js');
  copyToSite('dist/palaver.wasm', 'palaver.wasm');
  copyToSite('node_modules/@fontsource/jersey-15/LICENSE', 'jersey-15-licence.txt');
  copyToSite('assets', 'assets');
  copyToSite('dist/editor', 'editor');
  copyToSite('web/examples', 'examples');
  copyToSite('dist/palaver.js', 'examples/palaver.js');
  copyToSite('node_modules/pixi.js/dist/pixi.min.js', 'examples/pixi/pixi.js');
}
