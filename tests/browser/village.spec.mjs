import { serve } from '../../scripts/serve.mjs';
import { centreOf, settled, tapAt } from './box-page.mjs';
import { expect, stopClock, test } from './fixtures.mjs';
import {
  button,
  frames,
  openVillage,
  part,
  positionOf,
  pressOn,
  readOn,
  recordSteps,
  snapshot,
  useRealTime,
  walkTo,
  walkUpTo,
} from './village-driver.mjs';

test.use({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });

const speaker = (page) => page.locator('palaver-box [part="speaker"]');

test('arrows and WASD walk, and a wall stops the player', async ({ page }) => {
  await openVillage(page);
  const moves = { ArrowDown: ['y', 1], w: ['y', -1], ArrowLeft: ['x', -1], d: ['x', 1] };
  for (const [key, [axis, sign]] of Object.entries(moves)) {
    const before = await positionOf(page, 'player');
    await page.keyboard.down(key);
    await frames(page, 5);
    await page.keyboard.up(key);
    await frames(page, 1);
    expect(((await positionOf(page, 'player'))[axis] - before[axis]) * sign, key).toBeGreaterThan(2);
  }
  const house = await positionOf(page, 'teal-house');
  await walkTo(page, { x: house.x - 12, y: house.y - 1 });
  await page.keyboard.down('ArrowUp');
  await frames(page, 20);
  const { y } = await positionOf(page, 'player');
  expect(y).toBeGreaterThanOrEqual(house.y);
  expect(y).toBeLessThan(house.y + 8);
});

test('a click on the far bank leads over the bridge', async ({ page }) => {
  await openVillage(page);
  const bridge = await positionOf(page, 'bridge');
  await walkTo(page, { x: bridge.x - 76, y: bridge.y - 56 });
  const steps = await recordSteps(page);
  const goal = { x: bridge.x + 62, y: bridge.y - 40 };
  await walkTo(page, goal);
  const { x, y } = await positionOf(page, 'player');
  expect(Math.hypot(x - goal.x, y - goal.y)).toBeLessThan(5);
  const overWater = (await steps()).filter((step) => Math.abs(step.x - bridge.x) < 30);
  expect(overWater.length).toBeGreaterThan(0);
  expect(overWater.filter((step) => Math.abs(step.y - bridge.y) > 16)).toEqual([]);
});

test('a click from too far away says so and starts nothing', async ({ page }) => {
  await page.clock.install();
  await openVillage(page);
  // Or the note might be gone before it is looked at.
  await stopClock(page);
  await pressOn(page, 'thistle');
  await expect(page.locator('#note')).toHaveText(/Too far away/);
  await expect(page.locator('#note')).toBeInViewport({ ratio: 1 });
  await expect(speaker(page)).toBeHidden();
});

test('talking freezes the world, which goes on afterwards with an ordinary step', async ({ page }) => {
  await openVillage(page);
  await walkUpTo(page, 'zinnia');
  await useRealTime(page);
  await pressOn(page, 'zinnia');
  await expect(speaker(page)).toHaveText('Zinnia');
  const frozen = await snapshot(page);
  const steps = await recordSteps(page);
  await page.keyboard.down('a');
  await frames(page, 45);
  await page.keyboard.up('a');
  await readOn(page);
  await button(page, "I'm only looking.").click();
  await expect(part(page, 'line')).toContainText('The first look is free');
  expect(await snapshot(page)).toEqual(frozen);
  expect(await steps()).toEqual([]);

  const player = await positionOf(page, 'player');
  await page.locator('palaver-box [part="exit"]').click();
  await frames(page, 10);
  await expect.poll(() => snapshot(page)).not.toEqual(frozen);
  // Phaser caps a frame at 200 ms however slow the machine is, and the pause was far longer.
  expect((await steps())[0].delta).toBeLessThanOrEqual(200);
  expect(await positionOf(page, 'player')).toEqual(player);
});

test('a movement key released during a talk is not held afterwards', async ({ page }) => {
  await openVillage(page);
  await walkUpTo(page, 'zinnia');
  await page.keyboard.down('ArrowUp');
  await frames(page, 2);
  await page.keyboard.press('e');
  await frames(page, 1);
  await expect(speaker(page)).toHaveText('Zinnia');
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('Escape');
  await expect(speaker(page)).toBeHidden();
  await frames(page, 5);
  const walking = () => game.scene.getScene('village').children.getByName('player').anims.isPlaying;
  expect(await page.evaluate(walking)).toBe(false);
  await page.keyboard.down('ArrowDown');
  await frames(page, 2);
  expect(await page.evaluate(walking)).toBe(true);
});

test('it loads from a sub-path, and every villager has something to say', async ({ page }) => {
  const site = await serve({ '/games/hearsay': 'build/site' });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('response', (response) => response.ok() || problems.push(response.url()));
  try {
    await openVillage(page, `${site.url}games/hearsay/`);
  } finally {
    await site.close();
  }
  const { villagers, conversations } = await page.evaluate(() => ({
    villagers: ['village', 'inn'].flatMap((place) => Object.keys(game.cache.json.get(place).villagers)),
    conversations: document.querySelector('palaver-box').engine.conversations,
  }));
  expect(conversations).toEqual(expect.arrayContaining(villagers));
  expect(problems).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test('taps walk and talk, and the village fills the screen either way up', { tag: '@chromium' }, async ({ page }) => {
    await openVillage(page);
    await walkUpTo(page, 'zinnia');
    await pressOn(page, 'zinnia');
    await expect(speaker(page)).toHaveText('Zinnia');
    const leave = button(page, "I'm only looking.");
    let second = 1;
    while (second < 10 && !(await leave.isVisible())) await tapAt(page, await centreOf(part(page, 'line')), second++);
    await leave.scrollIntoViewIfNeeded();
    await settled(page);
    await tapAt(page, await centreOf(leave), second);
    await expect(page.locator('palaver-box [part="line"]')).toContainText('The first look is free');
    expect(await page.locator('#world canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 700 });
    await page.setViewportSize({ width: 700, height: 390 });
    await expect
      .poll(() => page.locator('#world canvas').boundingBox())
      .toEqual({ x: 0, y: 0, width: 700, height: 390 });
  });
});
