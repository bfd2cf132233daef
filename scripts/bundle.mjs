import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { speechSchema } from './schema.mjs';
import { announce, root, runPackage } from './shell.mjs';

/**
 * Imports a style sheet as its minified text.
 * @type {import('esbuild').Plugin}
 */
const minifiedCss = {
  name: 'minified-css',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true, sourcefile: path });
      return { contents: code, loader: 'text' };
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: 'es2022',
  format: 'esm',
  logLevel: 'warning',
  loader: { '.wasm': 'binary' },
  plugins: [minifiedCss],
};

/**
 * Each build of the engine gets the WASM's bytes in its own way.
 * @param {'fetch' | 'node' | 'inline'} source
 * @returns {Record<string, string>}
 */
const engineAliases = (source) => ({
  'palaver-glue': './build/wasm/palaver.mjs',
  'palaver-wasm': './build/wasm/palaver.wasm',
  'palaver-wasm-source': `./web/engine/wasm-source/${source}.ts`,
});

/** Writes the package into `dist`. */
export async function bundlePackage() {
  announce('Bundling the package');
  const engine = { ...shared, entryPoints: ['web/engine/index.ts'] };
  const element = { ...shared, entryPoints: ['web/ui/index.ts'] };
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await Promise.all([
    build({ ...engine, outfile: 'dist/index.js', alias: engineAliases('fetch') }),
    build({ ...engine, outfile: 'dist/node.js', alias: engineAliases('node'), platform: 'node' }),
    build({ ...element, outfile: 'dist/element.js', external: ['palaver'], tsconfigRaw: {} }),
    build({
      ...shared,
      entryPoints: ['web/phaser/index.ts'],
      outfile: 'dist/phaser.js',
      external: ['palaver', 'phaser'],
      tsconfigRaw: {},
    }),
    build({
      ...shared,
      entryPoints: ['web/ui/classic.ts'],
      outfile: 'dist/palaver.js',
      format: 'iife',
      globalName: 'Palaver',
      alias: engineAliases('inline'),
      // The glue mentions its own address, which a classic script lacks and never needs.
      define: { 'import.meta.url': '""' },
    }),
  ]);
  copyFileSync(join(root, 'build/wasm/palaver.wasm'), join(root, 'dist/palaver.wasm'));
  writeFileSync(join(root, 'dist/speech.schema.json'), JSON.stringify(speechSchema(), null, 2));
  runPackage('tsc', ['-p', 'tsconfig.types.json']);
}
