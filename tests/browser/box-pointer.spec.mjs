import { centreOf, expect, settled, tapAt, test } from './box-page.mjs';

/** Makes the game open a conversation as soon as a press begins, so that the box appears under the pointer. */
async function openUnderPress(page, game) {
  await game.start('cooper');
  const spot = await centreOf(game.response.first());
  await page.evaluate(() => {
    box.engine.stop();
    addEventListener('pointerdown', () => box.engine.start('cooper'), { once: true });
  });
  return spot;
}

/** Makes the whole game a trigger, and returns where the box can be dismissed above it. */
async function openOverTrigger(page, game) {
  await page.locator('canvas').evaluate((canvas) => canvas.setAttribute('data-palaver-talk', 'owl'));
  await game.start('owl');
  return centreOf(game.line);
}

test('single clicks on one spot each work, unheard by the game', async ({ page, game }) => {
  await game.start('cooper');
  const spot = await centreOf(game.response.first());
  for (let pick = 0; pick < 2; pick++) {
    await settled(page);
    await page.mouse.click(...spot);
  }
  await game.continue.click();
  expect((await game.events('line')).map(({ id }) => id)).toEqual(['ask', 'size', 'sold']);
  await expect(game.panel).toBeHidden();
  expect(await game.heard()).toEqual([]);
  await page.mouse.click(20, 200);
  expect(await game.heard()).toEqual(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
});

test('a click with no press, as from a screen reader, works', async ({ game }) => {
  await game.start('cooper');
  await game.response.first().evaluate((button) => button.click());
  await expect(game.line).toHaveText('What size?');
});

test('a double click picks one response, and selects no other', { tag: '@chromium' }, async ({ game }) => {
  await game.start('cooper');
  await game.response.first().dblclick();
  await expect(game.line).toHaveText('What size?');
  await expect(game.panel).toBeFocused();
});

test('a double click from under which the box shrinks stays from the game', { tag: '@chromium' }, async ({
  page,
  game,
}) => {
  await game.start('cooper');
  await page.evaluate(() => box.engine.choose(0));
  await game.response.first().dblclick();
  await expect(game.line).toHaveText(/^Sold/);
  await expect(game.panel).toBeFocused();
  expect(await game.heard()).not.toContain('mousedown');
});

test('a double click dismisses one line', { tag: '@chromium' }, async ({ game }) => {
  await game.start('crier');
  await game.line.dblclick();
  await expect(game.line).toHaveText('Second.');
});

test('a double click on a trigger starts one conversation, which has the focus', { tag: '@chromium' }, async ({
  page,
  game,
}) => {
  await game.trigger('crier').dblclick();
  expect(await game.events('pause')).toHaveLength(1);
  await page.keyboard.press('Enter');
  await expect(game.line).toHaveText('Second.');
});

test('a double click that closes the box neither reopens it nor reaches the game', { tag: '@chromium' }, async ({
  page,
  game,
}) => {
  await page.mouse.dblclick(...(await openOverTrigger(page, game)));
  await expect(game.panel).toBeHidden();
  // A pointer event has no click count, so whether one gets through depends on the machine's speed.
  expect((await game.heard()).filter((type) => type !== 'pointerdown')).toEqual([]);
});

test('a press that opens the box picks nothing, and the game hears its release', async ({ page, game }) => {
  await page.mouse.click(...(await openUnderPress(page, game)));
  await expect(game.line).toHaveText('Barrel or bucket?');
  expect(await game.heard()).toContain('mouseup');
});

test('a press that began on the line before does not dismiss this one', async ({ page, game }) => {
  await game.start('crier');
  await game.line.hover();
  await page.mouse.down();
  await page.keyboard.press('Enter');
  await page.mouse.up();
  await expect(game.line).toHaveText('Second.');
});

test('a press dragged off a response picks nothing and stays from the game', async ({ page, game }) => {
  await game.start('cooper');
  await game.response.first().hover();
  await page.mouse.down();
  await page.mouse.move(20, 200);
  await page.mouse.up();
  await expect(game.line).toHaveText('Barrel or bucket?');
  expect(await game.heard()).toEqual([]);
});

test.describe('by touch', { tag: '@chromium' }, () => {
  test.use({ hasTouch: true });

  test('taps play a conversation, unheard by the game', async ({ page, game }) => {
    await game.start('cooper');
    for (const second of [0, 1]) {
      await settled(page);
      await tapAt(page, await centreOf(game.response.first()), second);
    }
    await expect(game.line).toHaveText(/^Sold/);
    await tapAt(page, await centreOf(game.line), 2);
    await expect(game.panel).toBeHidden();
    expect(await game.events('line')).toHaveLength(3);
    expect(await game.heard()).toEqual([]);
  });

  test('a double tap picks one response', async ({ page, game }) => {
    await game.start('cooper');
    await settled(page);
    await tapAt(page, await centreOf(game.response.first()), 0, 0.15);
    await expect(game.line).toHaveText('What size?');
  });

  test('a double tap that closes the box neither reopens it nor reaches the game', async ({ page, game }) => {
    await tapAt(page, await openOverTrigger(page, game), 0, 0.15);
    await expect(game.panel).toBeHidden();
    expect(await game.heard()).toEqual([]);
  });

  test('the tap that opens the box picks nothing', async ({ page, game }) => {
    await page.touchscreen.tap(...(await openUnderPress(page, game)));
    await expect(game.line).toHaveText('Barrel or bucket?');
    await expect(game.panel).toBeFocused();
    expect(await game.heard()).toContain('touchend');
  });
});

for (const gap of [150, 350, 600]) {
  test(`clicks every ${gap} ms read through the lines, and pick nothing`, { tag: '@chromium' }, async ({
    page,
    game,
  }) => {
    await game.freezeTime();
    const character = Object.fromEntries(['a', 'b', 'c'].map((id) => [id, { text: id }]));
    await game.play(
      { 1: { npc: 'One.', followup: 2 }, 2: { npc: 'Two.', followup: 3 }, 3: { npc: 'Well?', character } },
      { textSpeed: 0.25 },
    );
    await page.mouse.move(...(await centreOf(game.panel)));
    for (let clickCount = 1; clickCount < 16; clickCount++) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.clock.runFor(gap);
    }
    await expect(game.response.first()).toBeVisible();
    await expect(game.line).toHaveText('Well?');
  });
}
