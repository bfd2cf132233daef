// Reads the running village, and plays it only through real clicks, taps and keys.
import { expect } from './fixtures.mjs';

export async function openVillage(page, url = '/') {
  await page.goto(url);
  await page.waitForFunction(() => window.game?.scene.isActive('village'));
  await frames(page, 2);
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

/** Clicks a place in the world, or taps it on a touch screen. */
export async function press(page, place) {
  const { x, y, touch } = await page.evaluate(({ x, y }) => {
    const { scrollX, scrollY } = game.scene.getScene('village').cameras.main;
    const zoom = game.canvas.getBoundingClientRect().width / game.canvas.width;
    return { x: (x - scrollX) * zoom, y: (y - scrollY) * zoom, touch: navigator.maxTouchPoints > 0 };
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
  await page.waitForFunction(() => !game.scene.getScene('village').children.getByName('destination').visible);
}

/** Walks to just below a villager, again if they have strolled off, until they can be talked to. */
export async function walkUpTo(page, name) {
  await expect(async () => {
    const { x, y } = await positionOf(page, name);
    await walkTo(page, { x, y: y + 16 });
    const [player, villager] = [await positionOf(page, 'player'), await positionOf(page, name)];
    expect(Math.hypot(player.x - villager.x, player.y - villager.y)).toBeLessThan(34);
  }).toPass();
}
