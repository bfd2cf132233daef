import { execFileSync } from 'node:child_process';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, partsOf, test } from './box-page.mjs';

test('the three-line page plays, with no doctype or charset', async ({ page }) => {
  await page.goto('/fixtures/box/three-lines.html');
  const { panel, speaker, line, response } = partsOf(page);
  await expect(panel).toBeHidden();
  await page.getByRole('button', { name: 'Cooper' }).click();
  await expect(speaker).toHaveText('Cooper');
  await expect(response).toHaveText(['Barrel.', 'Bucket.', 'Neither.']);
  await expect(panel).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Bucket.', exact: true }).click();
  await expect(line).toHaveText('Sold — café prices.');
  await partsOf(page).continue.click();
  await expect(panel).toBeHidden();
});

test('the example runs under a strict content security policy, and restyles the box', async ({ page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
  });
  await page.goto('/examples/index.html');
  await page.getByRole('button', { name: 'Odile' }).click();
  const { panel, speaker } = partsOf(page);
  await expect(panel).toHaveCSS('background-color', 'rgb(23, 26, 46)');
  await expect(page.locator('#tide')).toHaveCSS('animation-play-state', 'paused');
  await page.getByRole('checkbox').check();
  await expect(panel).toHaveCSS('background-color', 'rgb(246, 236, 212)');
  await expect(speaker).toHaveCSS('font-variant-caps', 'small-caps');
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test('the element can be imported where there is no DOM', () => {
  // In a process of its own, since Playwright would resolve the name to the source.
  const script = "import('palaver/element').then(({ PalaverBox }) => console.log(typeof PalaverBox))";
  expect(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toBe('function\n');
});

test('the events of a conversation reach the document in order', async ({ page, game }) => {
  await game.trigger('cooper').click();
  await game.exit.click();
  const names = await page.evaluate(() => events.map(({ name }) => name));
  expect(names).toEqual(['load', 'pause', 'line', 'choices', 'end', 'resume']);
  expect(await game.events('line')).toMatchObject([{ id: 'ask', speaker: 'Cooper', text: 'Barrel or bucket?' }]);
  expect(await game.events('end')).toEqual([{ conversation: 'cooper', reason: 'stopped' }]);
});

test('the box keeps up with a listener that drives the engine', async ({ page, game }) => {
  await page.evaluate(() => {
    box.addEventListener('palaver-line', ({ detail }) => detail.id === 'ask' && box.engine.choose(1));
    box.addEventListener('palaver-end', () => box.engine.start('owl'), { once: true });
  });
  await game.start('cooper');
  await expect(game.response).toHaveCount(0);
  await game.continue.click();
  await expect(game.line).toHaveText('Hoo.');
  await expect(game.panel).toBeFocused();
});

test('a save opens at its line after a reload', async ({ page, game }) => {
  await game.trigger('crier').click();
  await page.keyboard.press('Enter');
  const saved = await page.evaluate(() => box.engine.save());
  await page.reload();
  await page.evaluate((saved) => box.ready.then(() => void box.engine.restore(saved)), saved);
  await expect(game.line).toHaveText('Second.');
});

test('story text stays text', async ({ game }) => {
  const texts = ['<img src=x onerror=alert(1)>', '[Lie] a < b &amp; 50% :)', '<b>Ann</b>'];
  await game.say(texts[0], [texts[1]], texts[2]);
  await expect(game.line).toHaveText(texts[0]);
  await expect(game.response).toHaveText([texts[1]]);
  await expect(game.speaker).toHaveText(texts[2]);
  await expect(game.panel.locator('img, b')).toHaveCount(0);
});

test('the focus moves in, and comes back even after one conversation replaces another', async ({ game }) => {
  await game.trigger('cooper').click();
  await expect(game.panel).toBeFocused();
  await game.response.first().click();
  await expect(game.panel).toBeFocused();
  await game.start('owl');
  await game.exit.click();
  await expect(game.trigger('cooper')).toBeFocused();
});

test('axe finds nothing', { tag: '@still' }, async ({ page, game }) => {
  for (const key of ['cooper', 'owl']) {
    await game.start(key);
    expect((await new AxeBuilder({ page }).include('#box').analyze()).violations).toEqual([]);
  }
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
  const long = `${'Word after word. '.repeat(60)}${'x'.repeat(80)} ${'長い文章'.repeat(20)}`;
  const many = Array.from({ length: 30 }, (_, index) => `Response ${index}`);
  const unread = (line) => line.evaluate((text) => text.scrollHeight - text.scrollTop - text.clientHeight);

  test('a long line and many responses both scroll', async ({ game, browserName }) => {
    await game.say(long, many, 'A name far too long for any phone to show on one line');
    for (const part of [game.panel, game.speaker, game.exit, game.line, game.response.first()]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await unread(game.line)).toBeGreaterThan(0);
    expect(await game.line.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
    // Playwright cannot tap in Firefox.
    await game.response.last()[browserName === 'firefox' ? 'click' : 'tap']();
    await expect(game.panel).toBeHidden();
  });

  test('many responses leave a short line whole', async ({ page, game }) => {
    await game.say('Pick one of these, and take your time about it.', many);
    expect(await unread(game.line)).toBe(0);
    await page.keyboard.press('ArrowUp');
    await expect(game.response.last()).toBeInViewport({ ratio: 0.95 });
  });

  test('a long line is paged to its end before it is dismissed', async ({ page, game }) => {
    await game.say(long);
    expect(await unread(game.line)).toBeGreaterThan(100);
    while ((await unread(game.line)) > 4) {
      await page.keyboard.press('Enter');
      await expect(game.panel).toBeVisible();
    }
    await page.keyboard.press('Enter');
    await expect(game.panel).toBeHidden();
    await game.start('said');
    expect(await game.line.evaluate((text) => text.scrollTop)).toBe(0);
  });
});
