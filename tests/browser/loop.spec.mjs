import { readFileSync } from 'node:fs';
import { expect, seedChance, stopClock, test } from './fixtures.mjs';

test('the canvas example is under 60 lines, and its people gossip, greet and talk', async ({ page }) => {
  expect(readFileSync('web/examples/canvas/camp.js', 'utf8').split('\n').length).toBeLessThan(60);
  await seedChance(page);
  await page.clock.install();
  await stopClock(page);
  await page.goto('/examples/canvas/index.html');
  await page.waitForFunction(() => document.querySelector('palaver-box').shadowRoot.querySelector('[part=bubbles]'));
  async function playUntil(bubble) {
    // Each jump is one frame of the loop's longest step.
    for (let step = 0; step < 200 && !(await bubble.isVisible()); step++) await page.clock.fastForward(100);
    await expect(bubble).toBeVisible();
  }
  await playUntil(page.locator('[part=bubble]').first());
  const { width, height } = await page.locator('canvas').boundingBox();
  const clickAt = (x, y) => page.locator('canvas').click({ position: { x: x * width, y: y * height } });
  await clickAt(0.37, 0.9);
  await playUntil(page.locator('[part=bubble][data-npc=maren]', { hasText: /dark|fire/ }));
  await clickAt(0.45, 0.75);
  await expect(page.locator('[part=line]')).toHaveText('Waiting for the ferry too?');
});

test('a loop stands still during a conversation, and goes on with no stuck key and no long step', async ({ page }) => {
  await page.clock.install();
  await page.goto('/fixtures/box/game.html');
  await page.evaluate(async () => {
    const player = { x: 0, y: 0, width: 10, height: 10 };
    window.steps = [];
    const update = (seconds) => steps.push(seconds);
    window.loop = await Palaver.startLoop(box, { canvas: document.querySelector('canvas'), player, update });
    window.owl = loop.addNpc({ ...player, x: 20 }, 'owl');
  });
  await page.getByLabel('Chat').focus();
  await page.keyboard.down('a');
  await page.getByLabel('Chat').blur();
  await page.keyboard.down('d');
  expect(await page.evaluate(() => [...loop.keys])).toEqual(['KeyD']);
  await page.evaluate(() => loop.talkToNearest() && steps.splice(0));
  await page.clock.fastForward(60_000);
  expect(await page.evaluate(() => [box.open, steps, loop.keys.size])).toEqual([true, [], 0]);
  await page.evaluate(() => box.engine.stop());
  await page.clock.runFor(100);
  expect(await page.evaluate(() => steps[0])).toBeLessThanOrEqual(0.1);
  await page.evaluate(() => {
    loop.stop();
    steps.length = 0;
  });
  await page.clock.runFor(100);
  expect(await page.evaluate(() => [steps, owl.isPresent])).toEqual([[], false]);
});

test('in the PixiJS example, people gossip, and one who is tapped talks once the player is near', {
  tag: '@chromium',
}, async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto('/examples/pixi/index.html');
  await expect(page.locator('[part=bubble]').first()).toBeVisible({ timeout: 30_000 });
  const { width, height } = await page.locator('canvas').boundingBox();
  await expect(async () => {
    await page.locator('canvas').click({ position: { x: 0.45 * width, y: 0.75 * height } });
    await expect(page.locator('[part=line]')).toHaveText('Waiting for the ferry too?', { timeout: 1000 });
  }).toPass();
});
