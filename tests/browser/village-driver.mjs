// Reads the running village, and plays it only through real clicks, taps and keys.
import { expect, seedChance } from './fixtures.mjs';
import { installVillageClock } from './village-clock.mjs';

export const part = (page, name) => page.locator(`palaver-box [part~="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name });
export const isTalking = (page) => page.evaluate(() => document.querySelector('palaver-box').open);

/** Starts a new game, in which time passes only through `frames` and the walks. */
export async function startVillage(page, url = '/') {
  await seedChance(page);
  await page.addInitScript(installVillageClock);
  await page.goto(url);
  await button(page, 'Start').click();
  await expect(part(page, 'line')).toContainText('Every morning');
}

/** Starts a new game, and leaves its opening cutscene. */
export async function openVillage(page, url) {
  await startVillage(page, url);
  await part(page, 'exit').click();
  await frames(page, 2);
}

/** Presses Enter through lines, until there are responses, the game has the floor, or the conversation is over. */
export async function readOn(page) {
  const settled = () => {
    const { waiting } = document.querySelector('palaver-box').engine;
    return waiting === 'host' ? document.querySelector('dialog[open]') && 'dialog' : (waiting ?? 'over');
  };
  while ((await (await page.waitForFunction(settled)).jsonValue()) === 'advance') await page.keyboard.press('Enter');
}

/** Reads on to each response in turn and clicks it, and then reads on. */
export async function answer(page, ...responses) {
  for (const response of responses) {
    await readOn(page);
    await button(page, response).click();
  }
  await readOn(page);
}

/** Turns the game's loop, which it does while the village is paused too. */
export const frames = (page, count) => page.evaluate((count) => villageClock.play(count), count);

/** Hands the village back to Phaser's own loop, and so to the machine's speed. */
export const useRealTime = (page) => page.evaluate(() => villageClock.release());

/** Stands by, for up to two minutes of the village's time, until something shows. */
export async function waitToSee(page, locator) {
  for (let second = 0; second < 120 && !(await locator.isVisible()); second++) await frames(page, 60);
  await expect(locator).toBeVisible();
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

/** Clicks a place in the world, or taps it on a touch screen. For one out of reach, it presses the nearest in view. */
async function press(page, place) {
  const { x, y, touch } = await page.evaluate((place) => {
    const { scrollX, scrollY } = game.scene.getScene('village').cameras.main;
    const zoom = game.canvas.getBoundingClientRect().width / game.canvas.width;
    const within = (value, most) => Math.max(4, Math.min(most - 4, value));
    const x = within((place.x - scrollX) * zoom, innerWidth);
    let y = within((place.y - scrollY) * zoom, innerHeight);
    while (document.elementFromPoint(x, y)?.closest('#hud')) y += 4;
    return { x, y, touch: navigator.maxTouchPoints > 0 };
  }, place);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** The first of these offsets from someone's feet that is clear of everyone who could take a press meant for it. */
async function clearSpot(page, name, offsets, { onThem }) {
  const spot = await page.evaluate(
    ({ name, offsets, onThem }) => {
      const { children } = game.scene.getScene('village');
      const target = children.getByName(name);
      const rivals = children.list.filter((other) => other.input && (!onThem || other.depth >= target.depth));
      const covers = (other, { x, y }) => {
        if (onThem && other === target) return false;
        const { left, top, right, bottom } = other.getBounds();
        if (!onThem) return x > left - 4 && x < right + 4 && y > top - 4 && y < bottom + 4;
        return game.textures.getPixelAlpha(x - left, y - top, other.texture.key, other.frame.name) > 127;
      };
      const spots = offsets.map(([x, y]) => ({ x: target.x + x, y: target.y + y }));
      return spots.find((spot) => !rivals.some((other) => covers(other, spot)));
    },
    { name, offsets, onThem },
  );
  expect(spot, `a clear spot ${onThem ? 'on' : 'beside'} ${name}`).toBeDefined();
  return spot;
}

/** Presses the body, or the top if someone stands in front. */
export async function pressOn(page, name) {
  const heights = [12, 20, 30].map((height) => [0, -height]);
  await press(page, await clearSpot(page, name, heights, { onThem: true }));
}

export async function walkTo(page, place) {
  await press(page, place);
  expect(await isTalking(page), 'a press on the ground has opened a conversation').toBe(false);
  await page.evaluate(async () => {
    const hasArrived = () => !game.scene.getScene('village').children.getByName('destination').visible;
    await villageClock.play(1);
    await villageClock.play(3600, hasArrived);
    // A door takes effect in the frame after.
    await villageClock.play(2);
  });
}

const mostWalks = 12;
const beside = [
  [0, 16],
  [-20, 8],
  [20, 8],
  [-16, 18],
  [16, 18],
  [0, 24],
  [-20, -10],
  [20, -10],
];

/** Walks to just below someone, again if they have strolled off or were out of view, until they can be talked to. */
export async function walkUpTo(page, name) {
  // The camera may be on its way back from a cutscene.
  await frames(page, 60);
  for (let walk = 0; walk < mostWalks; walk++) {
    await walkTo(page, await clearSpot(page, name, beside, { onThem: false }));
    const [player, villager] = [await positionOf(page, 'player'), await positionOf(page, name)];
    if (Math.hypot(player.x - villager.x, player.y - villager.y) < 29) return;
  }
  throw new Error(`The player cannot get near ${name}.`);
}

export async function talkTo(page, name, ...responses) {
  await walkUpTo(page, name);
  await pressOn(page, name);
  await expect(part(page, 'line')).toBeVisible();
  await answer(page, ...responses);
}

/** Walks through the door of the inn, from either side. */
export async function useDoor(page) {
  const place = () => page.evaluate(() => game.scene.getScene('village').playerPosition.place);
  const from = await place();
  await frames(page, 2);
  for (let walk = 0; walk < mostWalks && (await place()) === from; walk++) {
    await walkTo(page, from === 'inn' ? { x: 96, y: 166 } : { x: 256, y: 214 });
  }
  expect(await place()).not.toBe(from);
}
