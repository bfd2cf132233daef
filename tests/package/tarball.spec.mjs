import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';
import { findOnPath, root } from '../../scripts/shell.mjs';
import { makeProject, output, playInNode, playWithCommand, transcript } from './project.mjs';

const tool = (name) => join(root, 'node_modules/.bin', name);

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** An environment with Node and npm, but no compiler, no conda and nothing cached. */
function bareMachine(folder) {
  for (const name of ['node', 'npm', 'sh']) link(findOnPath([name]), join(folder, 'bin', name));
  return { PATH: join(folder, 'bin'), XDG_CACHE_HOME: folder, npm_config_cache: folder };
}

const test = base.extend({
  game: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const cwd = makeProject();
      const env = bareMachine(join(cwd, '.machine'));
      // `dist` is built already, and other tests are reading it.
      const packed = await output('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', cwd]);
      const tarball = join(cwd, JSON.parse(packed)[0].filename);
      await output('npm', ['install', '--offline', '--no-audit', tarball], { cwd, env });
      for (const name of ['react', 'react-dom', '@types/react', '@types/react-dom', 'phaser'])
        link(join(root, 'node_modules', name), join(cwd, 'node_modules', name));
      await use({ cwd, env, tarball });
      rmSync(cwd, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  host: async ({ game }, use) => {
    let server;
    await use(async (folder) => {
      server = await serve({ '/games/ferry': join(game.cwd, folder) });
      return `${server.url}games/ferry/`;
    });
    await server?.close();
  },
});

test.describe.configure({ timeout: 180_000 });

async function answerTheFerryman(page) {
  await page.getByRole('button', { name: 'Ferryman' }).click();
  const line = page.locator('[part~=line]');
  await expect(line).toContainText(transcript[0]);
  await page.locator('[part~=response]', { hasText: transcript[1] }).click();
  await expect(line).toContainText(transcript[2]);
}

async function playInBox(page, url) {
  await page.goto(url);
  await answerTheFerryman(page);
}

async function playInBoxAndWorker(page, url) {
  await page.goto(url);
  // The worker comes first, because Vite's dev server reloads the page when it finds a worker's imports.
  await expect(page.locator('output')).toHaveText(transcript.join(' '), { timeout: 60_000 });
  await answerTheFerryman(page);
}

test('it plays in Node', ({ game }) => playInNode(game.cwd, game.env));

test('its command plays', ({ game }) => playWithCommand(game.cwd, game.env));

test('a server can import it and render the tag', async ({ game }) => {
  expect(await output('node', ['server.js'], game)).toBe('<palaver-box src="story.json"></palaver-box>\n');
});

test('it plays from a script tag', async ({ page, host }) => playInBox(page, `${await host('.')}script-tag.html`));

test('it plays from a file on disk, with the story inline', ({ page, game }) =>
  playInBox(page, pathToFileURL(join(game.cwd, 'inline.html')).href));

test("it plays in a page and a worker under Vite's dev server", async ({ page, game }) => {
  const { createServer } = await import('vite');
  const server = await createServer({ root: game.cwd, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } });
  try {
    await server.listen();
    await playInBoxAndWorker(page, server.resolvedUrls.local[0]);
  } finally {
    await server.close();
    // Vite has set it, and the builds that follow would take themselves for development builds.
    delete process.env.NODE_ENV;
  }
});

test('it plays in a page and a worker that Vite has built', async ({ page, game, host }) => {
  await output(tool('vite'), ['build', '--base', './', '--outDir', 'vite'], { cwd: game.cwd });
  const fetched = page.waitForResponse(/\.wasm$/, { timeout: 60_000 });
  await playInBoxAndWorker(page, await host('vite'));
  expect((await fetched).ok()).toBe(true);
});

test('it plays in a page and a worker that webpack has built', async ({ page, game, host }) => {
  const { default: webpack } = await import('webpack');
  const path = join(game.cwd, 'webpack');
  const stats = await promisify(webpack)({
    mode: 'production',
    context: game.cwd,
    entry: './main.js',
    output: { path },
    performance: false,
  });
  expect(stats.toString('errors-warnings')).toBe('webpack compiled successfully');
  link(join(game.cwd, 'index.html'), join(path, 'index.html'));
  await playInBoxAndWorker(page, await host('webpack'));
});

test('it plays in a React page, which hears its events', async ({ page, game, host }) => {
  const { build } = await import('vite');
  const options = { outDir: 'react', rollupOptions: { input: join(game.cwd, 'react.html') } };
  await build({ root: game.cwd, base: './', logLevel: 'warn', build: options });
  await playInBox(page, `${await host('react')}react.html`);
  await expect(page.locator('output')).toHaveText(transcript[2]);
});

test('its types check in a strict project, JSX included', async ({ game }) => {
  expect(await output(tool('tsc'), ['-p', game.cwd])).toBe('');
});

test('publint finds nothing', async ({ game }) => {
  expect(await output(tool('publint'), ['run', game.tarball, '--strict'])).toContain('All good');
});

test('"Are the types wrong" finds nothing', async ({ game }) => {
  // The package is ES modules only. Two of its exports are files to copy, and no modules.
  const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'palaver.js', 'palaver.wasm'];
  const report = await output(tool('attw'), [game.tarball, '--no-definitely-typed', '--format', 'ascii', ...options]);
  expect(report).toContain('"palaver/react"');
});

test('it carries the licences of what is bundled in it', ({ game }) => {
  const read = (file) => readFileSync(join(game.cwd, 'node_modules/palaver', file), 'utf8');
  expect(read('LICENSE')).toContain('MIT');
  expect(read('dist/licenses.txt')).toContain('== RapidJSON');
  expect(read('dist/cli.licenses.txt')).toMatch(/== commander\s+.*MIT License/);
  expect(read('dist/editor/licenses.txt')).toMatch(/== react\s+MIT License/);
});
