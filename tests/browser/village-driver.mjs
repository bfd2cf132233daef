// Reads the running village, and plays it only through real clicks, taps and keys.
import { expect } from './fixtures.mjs';

export const part = (page, name) => page.locator(`palaver-box [part~="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name });
export const isTalking = (page) => page.evaluate(() => document.querySelector('palaver-box').open);

/** Starts a new game, and leaves its opening cutscene. */
export async function openVillage(page, url = '/') {
  await page.goto(url);
  await button(page, 'Start').click();
  await expect(part(page, 'line')).toContainText('Every morning');
  await part(page, 'exit').click();
  await frames(page, 2);
}

/** Presses Enter through lines, until there are responses, the game has the floor, or the conversation is over. */
export async function readOn(page) {
  const waiting = () => page.evaluate(() => document.querySelector('palaver-box').engine.waiting);
  await expect(async () => {
    while ((await waiting()) === 'advance') await page.keyboard.press('Enter');
    if ((await waiting()) === 'host') await expect(page.locator('dialog[open]')).not.toHaveCount(0, { timeout: 200 });
  }).toPass({ intervals: [50] });
}

/** Reads on to each response in turn and clicks it, and then reads on. */
export async function answer(page, ...responses) {
  for (const response of responses) {
    await readOn(page);
    await button(page, response).click();
  }
  await readOn(page);
}

/** Waits for the game's loop to turn, which it does while the village is paused too. */
export async function frames(page, count) {
  const until = count + (await page.evaluate(() => game.loop.frame));
  await page.waitForFunction((frame) => game.loop.frame >= frame, until);
}

export function positionOf(page, name) {
  return page.evaluate((name) => {
    const { x, y } = game.scene.getScene('village').children.getByName(name);
    return { x, y };
  }, name);
}

/** Every sprite's place and animation frame. */
export function snapshot(page) {
  return page.evaluate(() =>
    game.scene.getScene('village').children.list.map(({ name, x, y, frame }) => `${name} ${x} ${y} ${frame.name}`),
  );
}

/** Records the player's position after every step of the world, and returns a function that reads the record. */
export async function recordSteps(page) {
  const steps = await page.evaluateHandle(() => {
    const scene = game.scene.getScene('village');
    const player = scene.children.getByName('player');
    const steps = [];
    scene.events.on('postupdate', (_time, delta) => steps.push({ x: player.x, y: player.y, delta }));
    return steps;
  });
  return () => steps.jsonValue();
}

/** Clicks a place in the world, or taps it on a touch screen. For one out of view, it presses the nearest in view. */
export async function press(page, place) {
  const { x, y, touch } = await page.evaluate(({ x, y }) => {
    const { scrollX, scrollY } = game.scene.getScene('village').cameras.main;
    const zoom = game.canvas.getBoundingClientRect().width / game.canvas.width;
    const within = (value, least, most) => Math.max(least, Math.min(most, value));
    return {
      x: within((x - scrollX) * zoom, 4, innerWidth - 4),
      y: within((y - scrollY) * zoom, 64, innerHeight - 4),
      touch: navigator.maxTouchPoints > 0,
    };
  }, place);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export async function pressOn(page, name) {
  const { x, y } = await positionOf(page, name);
  await press(page, { x, y: y - 12 });
}

export async function walkTo(page, place) {
  await press(page, place);
  await frames(page, 2);
  // Someone may have strolled under the pointer.
  if (await isTalking(page)) await page.keyboard.press('Escape');
  await page.waitForFunction(() => !game.scene.getScene('village').children.getByName('destination').visible);
}

/** Walks to just below someone, again if they have strolled off or were out of view, until they can be talked to. */
export async function walkUpTo(page, name) {
  await expect(async () => {
    const { x, y } = await positionOf(page, name);
    await walkTo(page, { x, y: y + 16 });
    const [player, villager] = [await positionOf(page, 'player'), await positionOf(page, name)];
    expect(Math.hypot(player.x - villager.x, player.y - villager.y)).toBeLessThan(29);
  }).toPass({ intervals: [0] });
}

export async function talkTo(page, name, ...responses) {
  await walkUpTo(page, name);
  await pressOn(page, name);
  await expect(part(page, 'line')).toBeVisible();
  await answer(page, ...responses);
}

/** Walks through the door of the inn, from either side. */
export async function useDoor(page) {
  const place = () => page.evaluate(() => game.scene.getScene('village').whereabouts.place);
  const from = await place();
  await expect(async () => {
    await walkTo(page, from === 'inn' ? { x: 96, y: 166 } : { x: 256, y: 214 });
    await frames(page, 2);
    expect(await place()).not.toBe(from);
  }).toPass({ intervals: [0] });
}
