import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildWithLicences } from './licences.mjs';
import { root } from './shell.mjs';

const outdir = join(root, 'dist/editor');

/**
 * Writes the editor into `dist/editor`, a static page. It needs `dist/palaver.js`, which an export holds.
 * @param {import('esbuild').BuildOptions} withTools How to bundle with the tools' WASM.
 */
export async function bundleEditor(withTools) {
  rmSync(outdir, { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const options = {
    ...withTools,
    entryPoints: {
      editor: 'web/editor/main.tsx',
      'project-worker': 'web/editor/project/worker.ts',
      'checker-worker': 'web/editor/project/checker-worker.ts',
    },
    outdir,
    loader: { '.woff2': 'file' },
    // With this alias in place of tsconfig.json's paths, the page has one WASM and the box's engine is a `Workbench`.
    alias: {
      ...withTools.alias,
      palaver: './web/editor/engine.ts',
      'palaver/tools': './web/tools/index.ts',
      'palaver/element': './web/ui/index.ts',
    },
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx' } },
  };
  await buildWithLicences(options, 'dist/editor/licenses.txt');
  for (const [from, to] of Object.entries({
    'web/editor/index.html': 'index.html',
    'web/editor/icon.svg': 'icon.svg',
    'dist/palaver.js': 'palaver.js',
    'build/wasm/palaver-tools.wasm': 'palaver-tools.wasm',
  })) {
    copyFileSync(join(root, from), join(outdir, to));
  }
  await bundleOfflineWorker();
}

/** Its text changes whenever a file does, which is what makes a browser renew its copies. */
async function bundleOfflineWorker() {
  const names = readdirSync(outdir).sort();
  const hash = names.reduce((sum, name) => sum.update(readFileSync(join(outdir, name))), createHash('sha256'));
  await build({
    entryPoints: [join(root, 'web/editor/offline-worker.ts')],
    outdir,
    bundle: true,
    minify: true,
    define: { EDITOR_FILES: JSON.stringify(['./', ...names]) },
    banner: { js: `// ${hash.digest('hex')}` },
  });
}
