import { expect, test } from './box-page.mjs';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Every `down` after the first is a repeat. */
async function hold(page, key) {
  for (let count = 0; count < 4; count++) await page.keyboard.down(key);
}

test('arrows move through the responses and wrap round', async ({ page, game }) => {
  await game.start('cooper');
  await press(page, 'ArrowUp');
  await expect(game.response.last()).toBeFocused();
  await press(page, 'ArrowDown', 'ArrowDown', 'Space');
  await expect(game.line).toHaveText(/^Sold/);
  await press(page, 'Enter');
  await expect(game.panel).toBeHidden();
});

test('numbers pick, and one past the last does nothing', async ({ page, game }) => {
  await game.start('cooper');
  await press(page, '4', 'Control+2', '1');
  await expect(game.line).toHaveText('What size?');
  await press(page, 'Escape');
  await expect(game.panel).toBeHidden();
  expect(await game.events('error')).toEqual([]);
});

test('Tab reaches the exit button', async ({ page, game }) => {
  await game.start('cooper');
  await press(page, 'ArrowUp', 'Tab', 'Enter');
  expect(await game.events('end')).toMatchObject([{ reason: 'stopped' }]);
});

for (const key of ['Enter', 'Space']) {
  test(`mashing ${key} picks no response`, async ({ page, game }) => {
    await game.start('crier');
    await press(page, ...Array(8).fill(key));
    await expect(game.line).toHaveText('Questions?');
    await game.start('cooper');
    await press(page, 'ArrowDown', key, key, key);
    await expect(game.line).toHaveText('What size?');
  });

  test(`holding ${key} loses no line, from the trigger on`, async ({ page, game }) => {
    await game.trigger('crier').focus();
    await hold(page, key);
    await page.keyboard.up(key);
    await expect(game.line).toHaveText('First.');
    await hold(page, key);
    await expect(game.line).toHaveText('Second.');
  });
}

test('holding a number picks once', async ({ page, game }) => {
  await game.start('cooper');
  await hold(page, '1');
  await expect(game.line).toHaveText('What size?');
});

for (const key of ['Enter', 'Space', 'Escape']) {
  test(`the ${key} that closes the box neither reopens it nor reaches the game`, async ({ page, game }) => {
    await game.trigger('owl').click();
    await game.heard();
    await hold(page, key);
    await page.keyboard.up(key);
    await expect(game.panel).toBeHidden();
    expect(await game.events('pause')).toHaveLength(1);
    expect(await game.heard()).toEqual([]);
    await press(page, key);
    expect(await game.heard()).toContain(`keydown ${key}`);
  });
}

test('a movement key held from before selects nothing, and the game hears its release', async ({ page, game }) => {
  await page.keyboard.down('ArrowDown');
  await game.start('cooper');
  await hold(page, 'ArrowDown');
  await page.keyboard.up('ArrowDown');
  await press(page, 'KeyE');
  await expect(game.panel).toBeFocused();
  expect(await game.heard()).toEqual(['keydown ArrowDown', 'keyup ArrowDown']);
});

test('the keys still work after a click on the game', async ({ page, game }) => {
  await game.start('cooper');
  await page.mouse.click(20, 200);
  await game.heard();
  await press(page, '1');
  await expect(game.line).toHaveText('What size?');
  expect(await game.heard()).toEqual([]);
});

test("typing in the page's input is left alone", async ({ page, game }) => {
  await game.start('crier');
  const input = page.getByLabel('Chat');
  await input.pressSequentially('1 3');
  await press(page, 'ArrowLeft', '2', 'Enter', 'Escape');
  await expect(input).toHaveValue('1 23');
  await expect(game.line).toHaveText('First.');
  await page.evaluate(() => box.engine.advance());
  await page.evaluate(() => box.engine.stop());
  await expect(input).toBeFocused();
});

test("Enter on the page's own button is the button's", async ({ game }) => {
  await game.start('crier');
  await game.trigger('owl').press('Enter');
  await expect(game.line).toHaveText('Hoo.');
});
