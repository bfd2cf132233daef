import { test } from '@playwright/test';
import { configureNative } from '../../scripts/core.mjs';
import { runTool } from '../../scripts/toolchain.mjs';
import { playInPage, playInTerminal } from './cpp-game.mjs';

test.describe.configure({ timeout: 600_000 });

const buildExample = (folder) => runTool('cmake', ['--build', folder, '--target', 'ferry', '--', '--quiet']);

test('the C++ example plays natively', async () => {
  configureNative();
  buildExample('build/native');
  await playInTerminal('build/native/cpp-game');
});

test('the C++ example plays in its own Emscripten main loop', async ({ page }) => {
  buildExample('build/wasm');
  await playInPage(page, 'build/wasm/cpp-game');
});
