import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './box-page.mjs';

const shop = {
  a: {
    npc: 'What [wave]now[/wave]?',
    character: {
      ask: { text: 'Ask.', followup: 'a' },
      buy: { text: 'Buy.', if: 'false', locked: 'Needs 5 gold' },
      go: { text: 'Go.' },
    },
  },
};

test('picked and locked responses say so', async ({ page, game }) => {
  await game.play(shop);
  await page.keyboard.press('1');
  await expect(game.response.first()).toHaveAttribute('part', 'response picked');
  await expect(game.response.first()).toHaveAccessibleDescription('Chosen before');
  await expect(game.button('Buy. Needs 5 gold')).toBeDisabled();
  await page.keyboard.press('2');
  expect(await game.events('line')).toHaveLength(2);
});

test('a menu that is all locked can be left', async ({ game }) => {
  await game.play({ a: { npc: 'Well?', character: { buy: shop.a.character.buy } } });
  await game.continue.click();
  await expect(game.panel).toBeHidden();
});

test('the backlog lists lines and picks, and back returns to the line before', async ({ page, game }) => {
  await game.start('cooper');
  await expect(game.button('Go back')).toBeDisabled();
  await page.keyboard.press('1');
  await expect(game.line).toHaveText('What size?');
  await game.button('Backlog').click();
  await expect(game.entry).toHaveText(['CooperBarrel or bucket?Barrel.', 'CooperWhat size?']);
  for (const key of ['1', 'Enter', 'Escape']) await page.keyboard.press(key);
  await expect(game.line).toHaveText('What size?');
  await page.keyboard.press('Backspace');
  await expect(game.line).toHaveText('Barrel or bucket?');
});

test('auto-play goes on after the reading time, and stops at responses', async ({ page, game }) => {
  await game.freezeTime();
  await game.start('crier');
  await game.button('Auto-play').click();
  await page.clock.runFor(500);
  await expect(game.line).toHaveText('First.');
  await page.clock.runFor(20_000);
  await expect(game.line).toHaveText('Questions?');
});

test('skipping stops at the first line that is new', async ({ page, game }) => {
  await game.freezeTime();
  await game.start('crier');
  await game.start('crier');
  await game.button('Skip seen lines').click();
  await page.clock.runFor(2000);
  await expect(game.line).toHaveText('Second.');
  await expect(game.button('Skip seen lines')).toHaveAttribute('aria-pressed', 'false');
});

test('the settings work by keyboard, are announced, and refuse nonsense', async ({ page, game }) => {
  await game.start('owl');
  await page.evaluate(() =>
    box.addEventListener('palaver-settings', ({ detail }) => Object.assign(window, { detail })),
  );
  await game.button('Settings').click();
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Space'])
    await page.keyboard.press(key);
  expect(await page.evaluate(() => detail)).toMatchObject({ textSpeed: 3, master: 0.9, music: 1, muted: true });
  await expect(page.evaluate(() => Object.assign(box, { settings: { music: 50 } }))).rejects.toThrow('from 0 to 1');
});

test('when the time is up, the default response is picked; the backlog stops the clock', async ({ page, game }) => {
  const character = { run: { text: 'Run.' }, wait: { text: 'Wait.', followup: 'b' } };
  await game.play({ a: { npc: 'Quick!', timeout: 600, default: 'wait', character }, b: { npc: 'Too slow.' } });
  const clock = await game.timer.evaluateHandle((timer) => timer.getAnimations()[0]);
  expect(await clock.evaluate(({ effect }) => effect.getTiming().duration)).toBe(600_000);
  await game.button('Backlog').click();
  expect(await clock.evaluate(({ playState }) => playState)).toBe('paused');
  await page.keyboard.press('Escape');
  await expect(game.timer).toBeVisible();
  await clock.evaluate((animation) => animation.finish());
  await expect(game.line).toHaveText('Too slow.');
  await expect(game.timer).toBeHidden();
});

test('a gamepad plays, and is polled only while the box is open', async ({ page, game }) => {
  await game.freezeTime();
  await page.evaluate(() => {
    Object.assign(window, { polls: 0, pad: { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) } });
    navigator.getGamepads = () => ++polls && [null, pad];
    pad.buttons[0].pressed = true;
  });
  const hold = async (button, tilt = 0) => {
    await page.evaluate(
      ([button, tilt]) => {
        pad.buttons = pad.buttons.map((_, index) => ({ pressed: index === button }));
        pad.axes[1] = tilt;
      },
      [button, tilt],
    );
    await page.clock.runFor(100);
  };
  await game.start('crier');
  await hold(0);
  await expect(game.line).toHaveText('First.');
  for (const button of [-1, 0, -1, 0, -1, 0]) await hold(button);
  await expect(game.line).toHaveText('Questions?');
  await hold(-1, 1);
  await expect(game.response).toBeFocused();
  await hold(0);
  await expect(game.panel).toBeHidden();
  const before = await page.evaluate(() => polls);
  await hold(-1);
  expect(await page.evaluate(() => polls)).toBe(before);
});

test('the box plays over a fullscreen canvas', async ({ page, game }) => {
  await page.evaluate(() => document.querySelector('canvas').requestFullscreen());
  await page.waitForFunction(() => document.fullscreenElement);
  await game.start('cooper');
  await game.response.first().click();
  await page.keyboard.press('1');
  await game.continue.click();
  await expect(game.panel).toBeHidden();
  expect(await game.heard()).toEqual([]);
  expect(await page.evaluate(() => document.elementFromPoint(20, 200).localName)).toBe('canvas');
});

for (const theme of ['plain', 'novel', 'pixel']) {
  test(`the ${theme} theme passes axe, and fits a phone and a zoomed window`, { tag: '@still' }, async ({
    page,
    game,
  }) => {
    await page.evaluate((theme) => box.setAttribute('theme', theme), theme);
    await game.play({ a: { ...shop.a, speaker: 'ada', timeout: 600 } }, {}, { characters: { ada: { color: 'navy' } } });
    await page.keyboard.press('1');
    for (const tool of [null, 'Backlog', 'Settings']) {
      if (tool) await game.button(tool).click();
      expect((await new AxeBuilder({ page }).include('#box').setLegacyMode().analyze()).violations).toEqual([]);
      if (tool) await game.button('Close').click();
    }
    for (const [width, height] of [
      [320, 568],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await page.keyboard.press('ArrowUp');
      const focused = game.response.and(page.locator(':focus'));
      for (const part of [game.panel, game.speaker, game.exit, game.line, game.tool.last(), focused]) {
        await expect(part).toBeInViewport({ ratio: 0.95 });
      }
    }
  });
}

test('Escape after paying opens the gate, and a stretch that cannot be left has no exit', async ({ page, game }) => {
  await game.play(
    {
      a: { npc: 'Thanks.', followup: 'b' },
      b: { npc: 'The end.', set: '$open = true', leavable: false },
    },
    {},
    { variables: { open: false } },
  );
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await expect(game.line).toHaveText('The end.');
  await expect(game.exit).toBeHidden();
  expect(await page.evaluate(() => box.engine.get('open'))).toBe(true);
});

test('a menu hides what is not available, follows the game, and its keys match what shows', async ({ page, game }) => {
  const options = ['Plot <<if false>>', 'Buy <<if $gold > 5>> #locked', 'Beg <<if $gold < 5>>', 'Go'];
  const body = options.map((option, index) => `-> ${option}\n  Took ${index}.`).join('\n');
  await page.evaluate(
    (body) => box.load({ 'a.yarn': `title: a\n---\n<<declare $gold = 9>>\nWell?\n${body}\n===` }),
    body,
  );
  await game.start('a');
  await expect(game.response).toHaveText(['Buy', 'Go']);
  await page.evaluate(() => box.engine.set('gold', 0));
  await expect(game.response).toHaveText(['Buy', 'Beg', 'Go']);
  await expect(game.response.first()).toBeDisabled();
  await page.addStyleTag({ content: 'palaver-box::part(locked) { display: none }' });
  await page.keyboard.press('2');
  await expect(game.line).toHaveText('Took 3.');
});

test('skip passes over what was read before going back', async ({ page, game }) => {
  const lines = [1, 2, 3, 4, 5, 6].map((at) => [at, { npc: `Line ${at}.`, followup: at < 6 ? at + 1 : undefined }]);
  await game.play(Object.fromEntries(lines));
  await expect(game.button('Skip')).toBeDisabled();
  for (const key of ['Enter', 'Enter', 'Enter', 'Backspace', 'Backspace', 'Backspace']) await page.keyboard.press(key);
  await game.button('Skip').click();
  await expect(game.line).toHaveText('Line 5.');
});
