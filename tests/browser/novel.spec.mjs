import { expect, test } from './fixtures.mjs';

test('the visual novel plays from its title to its end, with no error', { tag: '@still' }, async ({ page }) => {
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.text().startsWith('Palaver') && problems.push(message.text()));
  await page.goto('/examples/index.html');
  await page.getByRole('link', { name: /Request Stop/ }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  const line = page.locator('[part=line]');
  const onEngine = (action) => page.locator('palaver-box').evaluate(action);
  const readOn = () =>
    expect
      .poll(
        () =>
          onEngine(({ engine, shadowRoot }) => {
            while (engine.waiting === 'advance') engine.advance();
            // The test says when the time to answer is up.
            for (const countdown of shadowRoot.querySelector('[part=timer]').getAnimations()) countdown.pause();
            return engine.waiting !== 'host' || document.querySelector('#lamp').open;
          }),
        { intervals: [50] },
      )
      .toBe(true);
  const pick = (name) => page.getByRole('button', { name }).click();

  await expect(line).toContainText('Larch Halt');
  await readOn();
  await pick(/search the platform/);
  await readOn();
  await expect(page.locator('[part~=locked]')).toContainText("You didn't look at him closely");
  expect(await onEngine(({ engine }) => engine.stage.music.mix)).toBe('muffled');
  await onEngine(({ engine }) => engine.timeOut());
  await readOn();
  expect(await onEngine(({ engine }) => engine.stage.music.paused)).toBe(true);
  while (await page.locator('#lamp').isVisible()) await page.keyboard.press('Enter');
  await expect(line).toContainText(/It takes .* match/);
  await readOn();
  await pick(/goodbye again/);
  await expect(line).toContainText('Mind the doors');
  await readOn();
  await pick(/till Sunday/);
  await expect(page.getByRole('button', { name: 'Begin again' })).toBeVisible();
  await expect(page.locator('[part=error]')).toBeHidden();
  expect(problems).toEqual([]);
});
