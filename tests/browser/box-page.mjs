import { test as base, expect } from './fixtures.mjs';

export { expect };

/** Waits out the moment in which a new menu takes no pick. */
export const settled = (page) => expect(page.locator('palaver-box .settling:not([hidden])')).toHaveCount(0);

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps with the times that the events carry set, so that the machine's speed does not decide what is double. */
export async function tapAt(page, [x, y], ...seconds) {
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const offset of seconds) {
    const send = (type, touchPoints, delay) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + offset + delay });
    await send('touchStart', [{ x, y }], 0);
    await send('touchEnd', [], 0.05);
  }
}

/** Keeps the answer to a request back until the returned function is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** The parts of a box. */
export function partsOf(box) {
  const names = [
    'panel',
    'speaker',
    'line',
    'response',
    'continue',
    'exit',
    'error',
    'timer',
    'sheet',
    'entry',
    'tool',
  ];
  return Object.fromEntries(names.map((name) => [name, box.locator(`[part~=${name}]`)]));
}

// `game` is tests/fixtures/box/game.html with its story loaded. In that page, `box` is the element.
export const test = base.extend({
  game: async ({ page }, use) => {
    const thrown = [];
    page.on('pageerror', (error) => thrown.push(error.message));
    await page.goto('/fixtures/box/game.html');
    await page.evaluate(() => box.ready);
    const start = (key) => page.evaluate((key) => box.engine.start(key), key);
    await use({
      ...partsOf(page.locator('#box')),
      start,
      trigger: (key) => page.locator(`[data-palaver-talk=${key}]`),
      /** The input that has reached the game since the last call. */
      heard: () => page.evaluate(() => heard.splice(0)),
      events: (name) => page.evaluate((name) => events.filter((e) => e.name === name).map((e) => e.detail), name),
      /** Plays these elements from the first, with `settings` for the box and `more` keys for the story. */
      async play(elements, settings = {}, more = {}) {
        const story = JSON.stringify({
          name: 'Ada',
          key: 'played',
          start: Object.keys(elements)[0],
          elements,
          ...more,
        });
        await page.evaluate(
          ([story, settings]) => Object.assign(box, { settings }).load({ 'played.json': story }),
          [story, settings],
        );
        await start('played');
      },
      /** From here on, only `page.clock.runFor` brings frames and timeouts. */
      async freezeTime() {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
      },
      button: (name) => page.getByRole('button', { name }),
      async say(npc, responses = [], name = 'Someone') {
        const character = Object.fromEntries(responses.map((text, index) => [`r${index}`, { text }]));
        const story = JSON.stringify({ name, key: 'said', start: 'a', elements: { a: { npc, character } } });
        await page.evaluate((story) => box.load({ 'said.json': story }), story);
        await start('said');
      },
    });
    expect(thrown).toEqual([]);
  },
});
