import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.mjs';

const outdir = join(root, 'dist/editor');

/**
 * Writes the editor into `dist/editor`, a static page. It needs `dist/palaver.js`, which an export holds.
 * @param {import('esbuild').BuildOptions} withTools How to bundle with the tools' WASM.
 */
export async function bundleEditor(withTools) {
  await build({
    ...withTools,
    entryPoints: {
      editor: 'web/editor/main.tsx',
      'project-worker': 'web/editor/project/worker.ts',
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
  });
  for (const [from, to] of Object.entries({
    'web/editor/index.html': 'index.html',
    'web/editor/icon.svg': 'icon.svg',
    'dist/palaver.js': 'palaver.js',
    'build/wasm/palaver-tools.wasm': 'palaver-tools.wasm',
    'node_modules/@fontsource-variable/inter/LICENSE': 'inter-licence.txt',
  })) {
    copyFileSync(join(root, from), join(outdir, to));
  }
}
