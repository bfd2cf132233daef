import { test as base } from '@playwright/test';
import { serve } from '../../scripts/serve.mjs';

export { expect } from '@playwright/test';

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
        '': 'build/site',
      });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
});
