import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { build } from 'esbuild';
import { minify } from 'terser';
import { bundleEditor } from './editor.mjs';
import { buildWithLicences, wasmLicences } from './licences.mjs';
import { speechSchema } from './schema.mjs';
import { announce, root, runPackage } from './shell.mjs';

/** The lowest that docs/box.md names. */
const browsers = ['chrome111', 'firefox121', 'safari16.4'];

/**
 * Imports the box's style sheet, with those that it imports, as minified text.
 * @type {import('esbuild').Plugin}
 */
const minifiedCss = {
  name: 'minified-css',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]web[\\/]ui[\\/].*\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        target: browsers,
      });
      return { contents: outputFiles[0]?.text.trim(), loader: 'text' };
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ['es2022', ...browsers],
  format: 'esm',
  logLevel: 'warning',
  plugins: [minifiedCss],
  loader: { '.gz': 'binary' },
};

/**
 * Each build of the engine gets the WASM's bytes in its own way.
 * @param {'fetch' | 'node' | 'inline'} source
 * @param {'palaver' | 'palaver-tools'} wasm
 * @returns {import('esbuild').BuildOptions}
 */
const withWasm = (source, wasm = 'palaver') => ({
  platform: source === 'node' ? 'node' : 'browser',
  alias: {
    'palaver-glue': `./build/wasm/${wasm}.cjs`,
    'palaver-wasm': `./build/wasm/${wasm}.wasm.gz`,
    'palaver-wasm-source': `./web/engine/wasm-source/${source}.ts`,
  },
  define: { PALAVER_WASM_FILE: JSON.stringify(`./${wasm}.wasm`) },
});

/**
 * The command, with its libraries inside it, so that the package has no dependencies.
 * @type {import('esbuild').BuildOptions}
 */
const cli = {
  ...shared,
  ...withWasm('node', 'palaver-tools'),
  entryPoints: ['web/cli/main.ts'],
  outfile: 'dist/cli.js',
  mainFields: ['module', 'main'],
  // A CommonJS library asks for Node's own modules with `require`, which an ES module lacks.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
};

/**
 * For what players download. Terser is slow, but after esbuild it saves another 3% once gzipped.
 * @param {import('esbuild').BuildOptions} options
 */
async function buildSmallest(options) {
  const { outputFiles } = await build({ ...options, write: false });
  for (const { path, text } of outputFiles) {
    const { code = text } = await minify(text, {
      module: options.format === 'esm',
      ecma: 2020,
      compress: { passes: 2, hoist_funs: true, keep_fargs: false },
    });
    writeFileSync(path, code);
  }
}

export const buildEditor = () => bundleEditor({ ...shared, ...withWasm('fetch', 'palaver-tools') });

/** Writes the package into `dist`. */
export async function bundlePackage() {
  announce('Bundling the package');
  const engine = { ...shared, entryPoints: ['web/engine/index.ts'] };
  const tools = { ...shared, entryPoints: ['web/tools/index.ts'] };
  const element = { ...shared, entryPoints: ['web/ui/index.ts'] };
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  mkdirSync(join(root, 'dist'));
  await Promise.all([
    buildSmallest({ ...engine, outfile: 'dist/index.js', ...withWasm('fetch') }),
    build({ ...engine, outfile: 'dist/node.js', ...withWasm('node') }),
    // Vite 7's dev server moves a package's script away from its other files, so there the WASM travels inside it.
    build({ ...engine, outfile: 'dist/index-inline.js', ...withWasm('inline') }),
    build({ ...tools, outfile: 'dist/tools-inline.js', ...withWasm('inline', 'palaver-tools') }),
    build({ ...tools, outfile: 'dist/tools.js', ...withWasm('fetch', 'palaver-tools') }),
    build({ ...tools, outfile: 'dist/tools-node.js', ...withWasm('node', 'palaver-tools') }),
    buildWithLicences(cli, 'dist/cli.licenses.txt'),
    buildSmallest({ ...element, outfile: 'dist/element.js', external: ['palaver'], tsconfigRaw: {} }),
    buildSmallest({
      ...shared,
      entryPoints: ['web/phaser/index.ts'],
      outfile: 'dist/phaser.js',
      external: ['palaver', 'phaser'],
      tsconfigRaw: {},
    }),
    buildSmallest({
      ...shared,
      entryPoints: ['web/ui/classic.ts'],
      outfile: 'dist/palaver.js',
      format: 'iife',
      globalName: 'Palaver',
      ...withWasm('inline'),
    }),
  ]);
  for (const name of ['palaver.wasm', 'palaver-tools.wasm'])
    copyFileSync(join(root, 'build/wasm', name), join(root, 'dist', name));
  copyFileSync(wasmLicences, join(root, 'dist/licenses.txt'));
  cpSync(join(root, 'web/cli/starter'), join(root, 'dist/starter'), { recursive: true });
  writeFileSync(join(root, 'dist/speech.schema.json'), JSON.stringify(speechSchema(), null, 2));
  await buildEditor();
  runPackage('tsc', ['-p', 'tsconfig.types.json']);
}
