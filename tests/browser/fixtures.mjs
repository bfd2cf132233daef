import { test as base } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

export { expect } from '@playwright/test';

/** Fixes `Math.random`, and with it the engine's seed. In the page, `reseed()` starts the same numbers again. */
export function seedChance(page) {
  return page.addInitScript(
    (seed) => {
      let state = seed;
      window.reseed = () => {
        state = seed;
      };
      // Mulberry32.
      Math.random = () => {
        state = (state + 0x6d2b79f5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
      };
    },
    Number(process.env.PALAVER_SEED ?? 1),
  );
}

/** Stops a clock that has been installed. It jumps ahead, since the time to stop at must not pass on the way there. */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

// The site is at `/`, the built package at `/dist/` and the test pages at `/fixtures/`.
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve({
        '/dist': 'dist',
        '/fixtures': 'tests/fixtures',
        '/phaser': 'node_modules/phaser/dist',
        '/phaser3': 'node_modules/phaser3/dist',
        '': 'build/site',
      });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  reducedMotion: ({}, use, { tags }) => use(tags.includes('@still') ? 'reduce' : 'no-preference'),
});
