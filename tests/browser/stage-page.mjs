import { test as base } from './fixtures.mjs';

export { expect } from './fixtures.mjs';

/** A conversation of steps that follow one another. */
export const steps = (...list) => ({
  start: '0',
  elements: Object.fromEntries(
    list.map((step, at) => [at, at + 1 < list.length ? { ...step, followup: `${at + 1}` } : step]),
  ),
});

export const test = base.extend({
  theatre: async ({ page }, use) => {
    await use({
      part: (name) => page.locator(`[part~=${name}]`),
      async load(story) {
        await page.goto('/fixtures/stage/index.html');
        await page.evaluate((text) => {
          window.faults = [];
          box.addEventListener('palaver-error', (event) => {
            event.preventDefault();
            faults.push(event.detail.code);
          });
          return box.load({ 'story.json': text });
        }, JSON.stringify(story));
      },
      call: (method, ...args) => page.evaluate(([method, args]) => box.engine[method](...args), [method, args]),
      faults: () => page.evaluate(() => faults),
    });
  },
});
