import { partsOf } from './box-page.mjs';
import { test as base, expect } from './fixtures.mjs';

export { expect };

// `phaser` is tests/fixtures/phaser. In that page, `field` and `inn` are scenes, and `frames()` waits for a few.
export const test = base.extend({
  phaser: async ({ page, server }, use, { project }) => {
    if (project.name === 'phaser3')
      await page.route('**/phaser/phaser.esm.min.js', (route) =>
        route.continue({ url: new URL('/phaser3/phaser.esm.min.js', server.url).href }),
      );
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.text().startsWith('Cannot') && errors.push(message.text()));
    /** Runs a function in the page, and lets the game take it in. */
    const run = async (work, argument) => {
      const result = await page.evaluate(work, argument);
      await page.evaluate(() => frames());
      return result;
    };
    await use({
      ...partsOf(page.locator('palaver-box')),
      run,
      hint: page.locator('[part=hint]'),
      bubbles: page.locator('[part=bubble]'),
      bubble: (npc) => page.locator(`[part=bubble][data-npc="${npc}"]`),
      log: () => page.evaluate(() => log.splice(0)),
      status: (key) =>
        page.evaluate((key) => ['Active', 'Paused', 'Sleeping'].find((is) => game.scene[`is${is}`](key)), key),
      async open(query = '') {
        await page.goto(`/fixtures/phaser/index.html${query}`);
        await page.waitForFunction(() => window.field);
        expect(await page.evaluate(async () => (await import('phaser')).VERSION[0])).toBe(
          project.name === 'phaser3' ? '3' : '4',
        );
        await run(() => {
          window.box = field.palaver.box;
          for (const name of ['pause', 'resume', 'too-far']) {
            field.events.on(`palaver-${name}`, (npc) => log.push(npc ? `${name} ${npc.id}` : name));
          }
        });
      },
    });
    expect(errors).toEqual([]);
  },
});
