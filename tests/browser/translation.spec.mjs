import { poFile } from '../engine/po-file.mjs';
import { expect, test } from './box-page.mjs';
import { button, part, readOn } from './village-driver.mjs';

const marks = (locator) => locator.evaluateAll((all) => all.map(({ lang, dir }) => `${lang} ${dir}`));

test('the box changes language while it types, and marks each text', async ({ page, game }) => {
  const source = 'Welcome[action wave/], traveller.[action bow/]';
  const files = {
    's.json': JSON.stringify({
      key: 's',
      name: 'Ada',
      start: 'a',
      elements: { a: { npc: source, character: { y: { text: 'Yes' }, n: { text: 'No' } } } },
    }),
    'ar.po': poFile('ar', [
      ['s/a', source, 'Ada[action wave/] ترحب بك.[action bow/]'],
      ['s/a/y', 'Yes', 'نعم'],
    ]),
  };
  await page.evaluate((files) => Object.assign(box, { settings: { textSpeed: 1 } }).load(files), files);
  await game.freezeTime();
  await page.evaluate(() => {
    window.fired = [];
    box.engine.on('action', ({ name }) => void fired.push(name));
  });
  await game.start('s');
  const fired = () => page.evaluate(() => fired);
  while ((await fired()).length === 0) await page.clock.runFor(30);
  expect(await fired()).toEqual(['wave']);

  await page.evaluate(() => box.setAttribute('language', 'ar-EG'));
  await expect(game.line).toHaveText('Ada ترحب بك.');
  expect(await marks(game.speaker.or(game.line).or(game.response))).toEqual(['en ltr', 'ar rtl', 'ar rtl', 'en ltr']);
  await page.evaluate(() => box.removeAttribute('language'));
  await expect(game.line).toHaveText('Welcome, traveller.');
  expect(await fired()).toEqual(['wave', 'bow']);

  await game.say('مرحبا');
  expect(await marks(game.line)).toEqual([' auto']);
});

test('the village plays in German, changes language mid-line, and remembers', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Start')).toBeVisible();
  await button(page, 'Deutsch').click();
  await expect(page.getByText('Maschinell übersetzt')).toBeVisible();
  await button(page, 'Spielen').click();
  await expect(part(page, 'line')).toContainText('Seit vierzig Jahren');
  await readOn(page);
  await expect(part(page, 'speaker')).toHaveText('Wachtmeister Thistle');

  await button(page, 'English').click();
  await expect(part(page, 'line')).toContainText('Nobody move');
  await expect(button(page, 'I only came for the Fair.')).toBeVisible();
  await button(page, 'Deutsch').click();
  await button(page, 'Gespräch beenden').click();
  await expect(page.locator('#goal')).toHaveText('Such Marigold im Gasthaus');

  await page.reload();
  await expect(button(page, 'Weiterspielen')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
