import { openEditor } from './editor-page.mjs';
import { ferry, panesOf, violations } from './editor-play-page.mjs';
import { expect, test } from './fixtures.mjs';

test.use({ viewport: { width: 1600, height: 900 }, reducedMotion: 'reduce' });

async function playToTheFare(page, story = ferry) {
  await openEditor(page, { 'ferry.yarn': story });
  const panes = panesOf(page);
  await panes.playFromHere();
  await expect(panes.line).toHaveText('A new face!');
  await page.keyboard.press('Enter');
  await expect(panes.line).toContainText('You have 3.');
  return panes;
}

test('it plays with no game, and variables can be watched, changed and reset', async ({ page }) => {
  const { play, line, log, response, tool, panel } = await playToTheFare(page);
  await expect(log).toContainText('ring bell 2');
  const gold = play.getByLabel('$gold');
  await gold.fill('12');
  await gold.press('Enter');
  await expect(line).toContainText('You have 12.');
  await expect(gold).toBeFocused();
  await play.getByLabel('Theme of the box').selectOption('pixel');
  await expect(play.locator('palaver-box')).toHaveAttribute('theme', 'pixel');
  const [inner, outer] = [await panel.boundingBox(), await play.boundingBox()];
  expect(inner.x).toBeGreaterThan(outer.x);
  expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page, '.play-pane')).toEqual([]);
  }
  await response.first().click();
  await expect(gold).toHaveValue('2');
  await tool('Restart').click();
  await expect(line).toHaveText('A new face!');
  await expect(gold).toHaveValue('2');
  await tool('Reset state').click();
  await expect(gold).toHaveValue('3');
  await expect(log.locator('[data-kind=error]')).toHaveCount(0);
});

test('an edit shows in place, and the box leaves the writer’s keys and focus alone', async ({ page }) => {
  const { line, text, goToLine, response, log, box } = await playToTheFare(page);
  await goToLine(6);
  await page.keyboard.type(' 1 or 2?');
  await expect(line).toContainText('You have 3. 1 or 2?');
  await expect(text).toBeFocused();
  await expect(response).toHaveCount(1);
  await expect(log.locator('[data-kind=error]')).toHaveCount(0);
  await box('Ten gold').focus();
  for (const key of ['2', 'Escape', 'ArrowDown']) await page.keyboard.press(key);
  await expect(box('Ten gold')).toBeFocused();
  await expect(response).toHaveCount(1);
  await goToLine(4);
  await page.keyboard.press('Control+Enter');
  await expect(line).toHaveText('A new face!');
  await expect(text).toBeFocused();
});

test('with an error, the last good story plays on and the pane says so', async ({ page }) => {
  const { line, play, goToLine } = await playToTheFare(page);
  await goToLine(4);
  await page.keyboard.insertText(' {1 +}');
  await expect(play.getByRole('status')).toContainText(/last version without errors.*ferry.yarn, line 4/);
  await expect(line).toContainText('You have 3.');
  await page.keyboard.press('Control+z');
  await expect(play.getByRole('status')).toBeEmpty();
});

test('a fault is logged with its place', async ({ page }) => {
  const story = ferry
    .replace('Suit yourself.', '{$share}')
    .replace('<<ring', '<<declare $share = 1 / ($gold - 3)>><<ring');
  const { log, response } = await playToTheFare(page, story.replace('>><<ring', '>>\n<<ring'));
  await response.last().click();
  await expect(log.locator('[data-kind=error]')).toHaveText([/^ferry.yarn, line 5: .*divides by zero/]);
});

test('nothing is loaded while nothing plays', async ({ page }) => {
  const { tool, goToLine, box, line } = await playToTheFare(page);
  await tool('Stop').click();
  await page.clock.install();
  await page.evaluate(() => {
    const { engine } = document.querySelector('palaver-box');
    const load = engine.load.bind(engine);
    window.loads = 0;
    engine.load = (files) => ++window.loads && load(files);
  });
  await goToLine(4);
  await page.keyboard.type(' Oh.');
  await box('Oh.').waitFor();
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => loads)).toBe(0);
  await tool('Play again').click();
  await expect(line).toHaveText('A new face! Oh.');
  expect(await page.evaluate(() => loads)).toBe(1);
});

test('a line that was played from can be rewritten, and played from again', async ({ page }) => {
  await openEditor(page, { 'ferry.yarn': ferry });
  const { box, goToLine, playFromHere, line, tool } = panesOf(page);
  await box('Mind the step').click();
  await playFromHere();
  await expect(line).toHaveText('Mind the step.');
  await goToLine(9);
  await page.keyboard.insertText(' It is wet, and the river is deep.');
  await expect(line).toContainText('the river is deep');
  await tool('Stop').click();
  await tool('Restart').click();
  await expect(line).toContainText('the river is deep');
});

test('a playtester’s path is replayed past waits, to its fault', async ({ page }) => {
  const story = ferry.replace('<<ring bell 2>>', '<<wait 600>>').replace('Suit yourself.', '{1 / ($gold - 3)}');
  await openEditor(page, { 'ferry.yarn': story });
  await page.getByRole('button', { name: /^Problems/ }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'divides by zero' })
    .getByRole('button', { name: 'Replay' })
    .click();
  const { log } = panesOf(page);
  await expect(log).toContainText('Row myself.');
  await expect(log.locator('[data-kind=error]')).toHaveText([/^ferry.yarn, line 11: .*divides by zero/]);
});
