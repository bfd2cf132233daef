import { PNG } from 'pngjs';
import { holdBack } from './box-page.mjs';
import { expect, steps, test } from './stage-page.mjs';

const cast = {
  characters: {
    ann: { faces: { calm: 'halves.svg', lost: 'nowhere.svg' } },
    bo: { sheet: { image: 'sheet.svg', columns: 2, rows: 2 }, faces: { calm: 0, pink: 3 } },
  },
};
const play = async (theatre, ...list) => {
  await theatre.load({ ...cast, key: 'a', ...steps(...list) });
  await theatre.call('start', 'a');
};

async function colourAt(page, x, y) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
  return data.toString('hex', 0, 3);
}

async function colourOf(page, actor, across) {
  const { x, y, width, height } = await actor.boundingBox();
  return colourAt(page, x + width * across, y + height * 0.3);
}

test('a portrait is mirrored on the right, and a sheet shows the cell of the face', async ({ page, theatre }) => {
  await play(
    theatre,
    { speaker: 'ann', npc: 'A' },
    { stage: { enter: { ann: 'right' } }, speaker: 'ann', npc: 'B' },
    { speaker: 'bo', face: 'pink', npc: 'C' },
  );
  await expect.poll(() => colourOf(page, theatre.part('left'), 0.25)).toBe('00ff00');
  await theatre.call('advance');
  await expect.poll(() => colourOf(page, theatre.part('right'), 0.25)).toBe('ffff00');
  await expect(theatre.part('left')).toHaveCount(0);
  await theatre.call('advance');
  await expect.poll(() => colourOf(page, theatre.part('speaking'), 0.5)).toBe('ff00ff');
  await expect(theatre.part('listening')).toHaveCSS('filter', /brightness\(0\.62\)/);
});

test('with no background the game is seen and clicked, and nothing stays animated', async ({ page, theatre }) => {
  await play(theatre, { speaker: 'ann', npc: 'A' });
  await expect(theatre.part('actor')).toBeVisible();
  expect(await colourAt(page, 600, 40)).toBe('ffffff');
  await page.getByRole('button', { name: 'The game' }).click();
  await expect
    .poll(() => theatre.part('stage').evaluate((stage) => stage.getAnimations({ subtree: true }).length))
    .toBe(0);
});

test('a fade holds the story, ends in black and lifts when the talk ends', async ({ page, theatre }) => {
  await play(theatre, { stage: { background: 'red.svg' }, npc: 'A' }, { stage: { fade: 'out' }, npc: 'B' });
  await expect.poll(() => colourAt(page, 600, 40)).toBe('ff0000');
  expect(await page.evaluate(() => [box.engine.advance(), box.engine.waiting][1])).toBe('host');
  await expect(theatre.part('line')).toHaveText('B');
  expect(await colourAt(page, 600, 40)).toBe('000000');
  await theatre.call('advance');
  await expect.poll(() => colourAt(page, 600, 40)).toBe('ffffff');
});

test('the game never shows between two chained scenes, even if the next image is slow', async ({ page, theatre }) => {
  const scene = (background) => steps({ stage: { background }, npc: background });
  const release = await holdBack(page, '**/blue.svg');
  await theatre.load({ conversations: { a: scene('red.svg'), b: scene('blue.svg') } });
  await theatre.call('start', 'a');
  await expect.poll(() => colourAt(page, 600, 40)).toBe('ff0000');
  await page.evaluate(() => {
    window.leastCover = 1;
    const watch = () => {
      const layers = [...box.shadowRoot.querySelectorAll('[part=background]')];
      leastCover = Math.min(leastCover, Math.max(0, ...layers.map((layer) => getComputedStyle(layer).opacity)));
      requestAnimationFrame(watch);
    };
    watch();
    box.engine.on('end', () => box.engine.start('b'));
    box.engine.advance();
  });
  await release();
  await expect.poll(() => colourAt(page, 600, 40)).toBe('0000ff');
  await expect(theatre.part('background')).toHaveCount(1);
  expect(await page.evaluate(() => leastCover)).toBe(1);
});

test('an image that takes too long holds nothing up, and is drawn when it comes', async ({ page, theatre }) => {
  const release = await holdBack(page, '**/blue.svg');
  await play(theatre, { stage: { background: 'blue.svg', fade: 'in' }, npc: 'A' });
  await expect(theatre.part('line')).toHaveText('A');
  await release();
  await expect.poll(() => colourAt(page, 600, 40)).toBe('0000ff');
});

test('images are fetched before a conversation starts', async ({ page, theatre }) => {
  const request = page.waitForRequest('**/blue.svg');
  await theatre.load(steps({ npc: 'A' }, { stage: { background: 'blue.svg' }, npc: 'B' }));
  expect((await request).resourceType()).toBe('image');
});

test('a missing image is reported once, its address stays an address, and the talk goes on', async ({ theatre }) => {
  const background = 'x.png"); color: red"><b id="in">';
  await play(theatre, { stage: { background, fade: 'in' } }, { stage: { fade: 'in' }, npc: 'A' });
  await expect(theatre.part('line')).toHaveText('A');
  await expect.poll(theatre.faults).toEqual(['missing-image']);
  await expect(theatre.part('backdrop')).toBeEmpty();
});

test('with reduced motion nothing on the stage is animated', { tag: '@still' }, async ({ theatre }) => {
  await play(theatre, { stage: { background: 'red.svg', fade: 'in' }, speaker: 'ann', npc: 'A' });
  await expect(theatre.part('actor')).toBeVisible();
  expect(await theatre.part('stage').evaluate((stage) => stage.getAnimations({ subtree: true }).length)).toBe(0);
});

for (const [width, height] of [
  [1280, 720],
  [320, 568],
]) {
  test(`portraits stand on the panel's edge at ${width} px`, { tag: '@still' }, async ({ page, theatre }) => {
    await page.setViewportSize({ width, height });
    const places = ['bottom', 'left', 'right'];
    await play(theatre, ...places.map((box) => ({ stage: { box, enter: { bo: 'right' } }, speaker: 'ann', npc: box })));
    for (const place of places) {
      await expect(page.locator('#box')).toHaveAttribute('data-box', place);
      await expect(async () => {
        const [panel, left, right] = await Promise.all(
          ['panel', 'left', 'right'].map((name) => theatre.part(name).boundingBox()),
        );
        expect(Math.abs(left.y + left.height - panel.y)).toBeLessThan(4);
        expect(left.x).toBeGreaterThanOrEqual(panel.x);
        expect(right.x + right.width).toBeLessThanOrEqual(panel.x + panel.width);
      }).toPass();
      await theatre.call('advance');
    }
  });
}

test("portraits stand on the panel's edge and within its width, whatever the theme and gap", async ({
  page,
  theatre,
}) => {
  await play(theatre, { speaker: 'ann', npc: 'A' });
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 720 });
    for (const theme of ['plain', 'pixel']) {
      for (const style of ['', '--palaver-gap: 40px; --palaver-width: 30em']) {
        await page.evaluate((look) => Object.entries(look).map((pair) => box.setAttribute(...pair)), { theme, style });
        const misfit = async () => {
          const [cast, panel] = await Promise.all(['cast', 'panel'].map((name) => theatre.part(name).boundingBox()));
          return Math.hypot(cast.x - panel.x, cast.width - panel.width, cast.y + cast.height - 2 - panel.y);
        };
        await expect.poll(misfit, `${theme} at ${width} px, ${style}`).toBeLessThan(1);
      }
    }
  }
});
