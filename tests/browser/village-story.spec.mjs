import { readFileSync } from 'node:fs';
import { expect, stopClock, test } from './fixtures.mjs';
import {
  answer,
  button,
  isTalking,
  openVillage,
  part,
  positionOf,
  readOn,
  startVillage,
  talkTo,
  useDoor,
  waitToSee,
  walkTo,
} from './village-driver.mjs';

// With reduced motion, lines show at once.
test.use({ viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' });

const music = (page) => page.evaluate(() => document.querySelector('palaver-box').engine.stage.music);
const inBag = (page, name) => page.locator('#bag li', { hasText: name });

let problems;
test.beforeEach(({ page }) => {
  problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
});
test.afterEach(() => expect(problems).toEqual([]));

async function reload(page) {
  await page.reload();
  await button(page, 'Continue').click();
  await expect(page.locator('#gold')).toBeVisible();
}

/**
 * Fishes on a stopped clock, a tenth of a second at a time, and returns how it went. `wantsToReel` is given the banner's
 * call, and whether the player is reeling.
 */
async function fish(page, { down, up }, wantsToReel) {
  const look = () => page.locator('#fishing').getAttribute('data-state');
  await expect(page.locator('#fishing')).toBeVisible();
  await stopClock(page);
  await page.evaluate(() => reseed());
  let isHeld = false;
  for (let turn = 0; turn < 600; turn++) {
    // A whole number of the clock's frames.
    await page.clock.runFor(96);
    const state = await look();
    if (['landed', 'snapped', 'escaped'].includes(state)) break;
    if (wantsToReel(state, isHeld) === isHeld) continue;
    isHeld = !isHeld;
    await (isHeld ? down() : up());
  }
  if (isHeld) await up();
  const call = await page.locator('#fishing-call').textContent();
  await page.clock.runFor(1500);
  await page.clock.resume();
  await expect(page.locator('#fishing')).toBeHidden();
  return call;
}

/** Does what the banner said a quarter of a second ago. */
function asAdvised() {
  const seen = ['waiting', 'waiting', 'waiting'];
  return (state, isHeld) => {
    seen.push(state);
    const call = seen.shift();
    return call === 'stirring' ? isHeld : ['waiting', 'sulking'].includes(call);
  };
}

test('the whole story, through a reload and the fishing, to each ending', async ({ page }) => {
  test.slow();
  await page.clock.install();
  await startVillage(page);
  await answer(page, 'I only came for the Fair.');
  await expect(page.locator('#goal')).toContainText('Find Marigold');

  await test.step('the inn muffles the music, and Marigold has work', async () => {
    expect(await music(page)).toMatchObject({ mix: 'clear' });
    await useDoor(page);
    expect(await music(page)).toMatchObject({ mix: 'muffled' });
    await talkTo(page, 'marigold', 'Then how does anyone find out?', 'Any paid work going?', "I'll take it now.");
    await expect(inBag(page, 'Soup')).toBeVisible();
    await waitToSee(page, inBag(page, "Odo's sneeze"));
    await useDoor(page);
  });

  await test.step('gossip unlocks an accusation', async () => {
    await talkTo(page, 'pip');
    await expect(button(page, 'Bought any rope lately')).toBeDisabled();
    await page.keyboard.press('Escape');
    await walkTo(page, { x: 466, y: 330 });
    await waitToSee(page, part(page, 'bubble').filter({ hasText: 'Pigtails' }));
    await talkTo(page, 'pip', 'Bought any rope lately', 'That was kind');
    await expect(page.locator('#goal')).toContainText('Old Nettle');
  });

  await test.step('the shop wants gold, and a reload in it pays only once', async () => {
    await talkTo(page, 'zinnia');
    await expect(button(page, 'Remarkable turnip')).toBeDisabled();
    await page.keyboard.press('Escape');
    await talkTo(page, 'bram', 'Soup, from Marigold.');
    await talkTo(page, 'zinnia');
    await button(page, 'Remarkable turnip').click();
    const stood = await positionOf(page, 'player');
    await reload(page);
    await expect(part(page, 'line')).toContainText('presented to a queen');
    await expect(page.locator('#gold')).toHaveText('2');
    expect(await positionOf(page, 'player')).toEqual(stood);
    await answer(page, 'Stout gloves', "I'm only looking.");
  });

  await test.step('the conversation waits for the fishing, which can be lost and tried again', async () => {
    await talkTo(page, 'nettle', 'Cast the line.');
    expect(await music(page)).toMatchObject({ paused: true });
    await reload(page);
    await answer(page, 'Cast the line.');
    await page.mouse.move(320, 200);
    const mouse = { down: () => page.mouse.down(), up: () => page.mouse.up() };
    expect(await fish(page, mouse, () => true)).toBe('The line snapped!');
    await expect(part(page, 'line')).toContainText('best of three');
    expect(await music(page)).toMatchObject({ paused: false });
    await readOn(page);
    await expect(button(page, 'You do it, Nettle.')).toBeVisible();
    await answer(page, 'Cast the line.');
    const space = { down: () => page.keyboard.down('Space'), up: () => page.keyboard.up('Space') };
    expect(await fish(page, space, asAdvised())).toBe('Landed!');
    await readOn(page);
    await expect(inBag(page, 'Clapper')).toBeVisible();
    await answer(page, 'You let him go!');
  });

  await talkTo(page, 'odo', 'Move the nest');
  await expect(page.getByRole('heading', { name: 'The Bell and the Helmet' })).toBeVisible();
  await button(page, 'Back to the village').click();
  await expect.poll(() => isTalking(page)).toBe(false);
  await talkTo(page, 'odo', "That's not how I heard it", 'YOU be the bell!');
  await expect(page.getByRole('heading', { name: 'The Man Who Was a Bell' })).toBeVisible();
});

for (const [target, line, pip] of [
  ['pip', 'Halt!', { x: 321, y: 296 }],
  ['well', 'WISHES', { x: 342, y: 306 }],
]) {
  test(`where Pip and the well overlap, a click on ${target} talks to ${target}`, async ({ page }) => {
    const map = JSON.parse(readFileSync('assets/maps/village.json', 'utf8'));
    map.villagers.pip = { ...pip, roam: 0 };
    await page.route('**/maps/village.json', (route) => route.fulfill({ json: map }));
    await openVillage(page);
    await talkTo(page, target);
    await expect(part(page, 'line')).toContainText(line);
  });
}

test('with storage blocked it plays, continues from the menu, and starts over only when asked twice', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await openVillage(page);
  await talkTo(page, 'well', 'Wind up the bucket.');
  await button(page, 'Menu').click();
  await expect(page.locator('#title')).toContainText('stores no saves');
  await button(page, 'Continue').click();
  await expect(page.locator('#gold')).toHaveText('4');
  await button(page, 'Menu').click();
  await button(page, 'Start over').click();
  await button(page, 'Erase and start over?').click();
  await expect(part(page, 'line')).toContainText('Every morning');
  await expect(page.locator('#gold')).toHaveText('2');
});

test('a damaged save says so, and is kept until the player starts over', async ({ page }) => {
  const save = JSON.stringify({ place: 'attic', story: '{"format":' });
  await page.addInitScript((save) => localStorage.setItem('hearsay-save', save), save);
  await page.goto('/');
  await button(page, 'Continue').click();
  await expect(page.locator('#title')).toContainText('That save is damaged');
  expect(await page.evaluate(() => localStorage.getItem('hearsay-save'))).toBe(save);
});

test('a tab that has fallen behind never overwrites the newer save', async ({ page, context }) => {
  await openVillage(page);
  const second = await context.newPage();
  await second.goto('/');
  await button(second, 'Continue').click();
  await expect(second.locator('#gold')).toBeVisible();
  await second.evaluate(() => document.querySelector('palaver-box').engine.set('gold', 77));
  await expect(page.locator('#title')).toContainText('another tab');
  await second.close();
  await reload(page);
  await expect(page.locator('#gold')).toHaveText('77');
});

test('of two tabs at the title, the second to press Start does not start over', async ({ page, context }) => {
  const second = await context.newPage();
  await second.goto('/');
  await expect(button(second, 'Start')).toBeVisible();
  await openVillage(page);
  await page.evaluate(() => document.querySelector('palaver-box').engine.set('gold', 77));
  await button(second, 'Start').click();
  await button(second, 'Continue').click();
  await expect(second.locator('#gold')).toHaveText('77');
});

for (const file of ['**/maps/*', '**/art/**/player.png']) {
  test(`when ${file} fails to load, the page says so`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto('/');
    await expect(page.locator('#loading')).toContainText('did not load');
    problems.length = 0;
  });
}

test('English needs no translation file', async ({ page }) => {
  await page.route('**/de.po', (route) => route.abort());
  await startVillage(page);
});
