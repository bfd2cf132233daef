import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { partsOf } from './box-page.mjs';
import { test } from './editor-folder.mjs';
import { openEditor, show } from './editor-page.mjs';
import { panesOf, violations } from './editor-play-page.mjs';
import { expect } from './fixtures.mjs';

test.use({ viewport: { width: 1600, height: 900 }, reducedMotion: 'reduce' });

/** Exports what is playing, and opens it from disk. Returns the errors that the page has, as they come. */
async function openExport(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), panesOf(page).tool('Export as a page').click()]);
  const path = test.info().outputPath('exported.html');
  await download.saveAs(path);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(pathToFileURL(path).href);
  return errors;
}

test('the page plays from disk with no game, keeps text as text, and plays again afresh', async ({ page }) => {
  const hostile = '</script><!--<script><img src=x onerror=alert(1)> é 😀';
  const key = '</title><b>"a"';
  const elements = {
    a: { npc: `${hostile} {$n}`, set: '$n += 1', action: { name: 'darts', result: '$score' }, followup: 'b' },
    b: { npc: '{rank()} {$score} {coins("a", 2) + 1} {pet() + "!"} {$luck * 2}', if: 'not has_item("x")' },
  };
  const host = { functions: { rank: ['Captain', 'Cook'] } };
  await openEditor(page, {
    'intro.talk': '- "Hello."',
    'a.json': { key, start: 'a', variables: { n: 0, score: 0, luck: null }, host, elements },
  });
  await panesOf(page).playFromHere();
  await expect(panesOf(page).line).toHaveText('Hello.');
  await page.getByLabel('Conversation to play').selectOption(key);
  const errors = await openExport(page);
  await expect(page).toHaveTitle(key);
  const { line } = partsOf(page.locator('palaver-box'));
  for (const name of ['Start', 'Play again']) {
    await expect(page.getByRole('button', { name })).toBeFocused();
    expect(await violations(page, 'html')).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(line).toHaveText(`${hostile} 1`);
    await page.keyboard.press('Enter');
    await expect(line).toHaveText('Captain 1 2 ?! 2');
    await page.keyboard.press('Enter');
  }
  expect(errors).toEqual([]);
});

test('a story with an error is not exported, and the log says why', async ({ page }) => {
  await openEditor(page, { 'a.talk': '- "Hello."\n' });
  const { playFromHere, goToLine, tool, log, play } = panesOf(page);
  await playFromHere();
  await goToLine(2);
  await page.keyboard.insertText('Nobody;');
  await expect(play.getByRole('status')).toContainText('line 2');
  await tool('Export as a page').click();
  await expect(log).toContainText('Nothing was exported. a.talk, line 2');
});

test('a folder’s pictures show in the pane, and go into the page with its sounds', async ({ page, edit }) => {
  const example = (path) => readFileSync(`web/examples/novel/${path}`);
  const folder = await edit({
    'act one/cast.json': JSON.stringify({
      backgrounds: { hall: '../art/grand hall.svg', cellar: 'cellar.png' },
      sounds: { chime: 'chime.wav' },
    }),
    'act one/chime.wav': example('sound/chime.wav'),
    'art/grand hall.svg': example('art/hall.svg'),
    'hall.talk': '~ :hall\n- "Hello."\n',
  });
  await page.goto(folder.url);
  await show(page, 'hall.talk');
  await panesOf(page).playFromHere();
  const background = page.locator('[part=background]');
  await expect(background).toHaveAttribute('src', /\/art\/grand hall.svg$/);
  await panesOf(page).tool('Export as a page').click();
  await expect(panesOf(page).log).toContainText(/goes without act one\/cellar.png.*Exported hall.html/);
  await openExport(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(background).toHaveAttribute('src', /^data:image\/svg/);
  await expect(page.locator('link[data-name="act one/chime.wav"]')).toHaveAttribute('href', /^data:audio\/wav/);
});
