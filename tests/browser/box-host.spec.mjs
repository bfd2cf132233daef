import { expect, test } from './box-page.mjs';

const dice = {
  a: { npc: 'Roll.', followup: 'roll' },
  roll: { action: { name: 'dice', result: '$score' }, followup: 'b' },
  b: { npc: 'You rolled {$score}.' },
};
const scored = { variables: { score: 0 } };

const holdActions = (page) =>
  page.evaluate(() => {
    box.addEventListener('palaver-action', ({ detail }) =>
      detail.respondWith(new Promise((finish) => Object.assign(window, { finish }))),
    );
    box.addEventListener('palaver-change', ({ detail }) => Object.assign(window, { change: detail }));
  });

test('the game has the screen and the keys while an action is pending, and its result is stored', async ({
  page,
  game,
}) => {
  await holdActions(page);
  await game.play(dice, {}, scored);
  await page.keyboard.press('Enter');
  await expect(game.panel).toBeHidden();
  await page.keyboard.press('Space');
  expect(await game.heard()).toEqual(['keydown Space', 'keyup Space']);
  await page.evaluate(() => finish(6));
  await expect(game.line).toHaveText('You rolled 6.');
  await expect(game.panel).toBeFocused();
  expect(await page.evaluate(() => change)).toEqual({ name: 'score', value: 6, previous: 0 });
  expect(await game.events('error')).toEqual([]);
});

test('the promise of a stopped conversation changes nothing', async ({ page, game }) => {
  await game.freezeTime();
  await holdActions(page);
  await game.play(dice, {}, scored);
  await page.evaluate(() => [box.engine.advance(), box.engine.stop(), box.engine.start('played'), finish(6)]);
  await page.clock.runFor(1000);
  await expect(game.line).toHaveText('Roll.');
  await expect(game.panel).toBeVisible();
});

test('a quick action never hides the panel', async ({ page, game }) => {
  await game.freezeTime();
  await page.evaluate(() => box.engine.defineAction('dice', async () => 3));
  await game.play(dice, {}, scored);
  await game.panel.evaluate((panel) => {
    window.hides = 0;
    new MutationObserver(() => hides++).observe(panel, { attributeFilter: ['hidden'] });
  });
  await page.keyboard.press('Enter');
  await page.clock.runFor(1000);
  await expect(game.line).toHaveText('You rolled 3.');
  expect([await page.evaluate(() => hides), await game.events('error')]).toEqual([0, []]);
});

test('an action is reported only while nothing handles it', async ({ page, game }) => {
  const ring = () => game.play({ a: { action: 'ring', npc: 'Ding.' } });
  await page.evaluate(() => void Object.assign(window, { off: box.engine.on('action', () => {}) }));
  await ring();
  await page.evaluate(() => [
    off(),
    box.addEventListener('palaver-action', (event) => event.preventDefault(), { once: true }),
  ]);
  await ring();
  expect(await game.events('error')).toEqual([]);
  await ring();
  expect(await game.events('error')).toMatchObject([{ code: 'unhandled-action' }]);
});

test('a function defined once the box is ready serves the first talk', async ({ page, game }) => {
  await page.evaluate(async () => {
    await box.load({ 'a.json': '{ "start": "a", "elements": { "a": { "npc": "{title()}!" } } }' });
    box.engine.defineFunction('title', () => 'Captain');
  });
  await game.start('a');
  await expect(game.line).toHaveText('Captain!');
});

test('the words can be replaced, and the tools chosen', async ({ page, game }) => {
  await page.evaluate(() => Object.assign(box, { words: { backlog: 'Verlauf' } }).setAttribute('toolbar', 'backlog'));
  await game.start('crier');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Backspace');
  await expect(game.line).toHaveText('Second.');
  await expect(game.tool.filter({ visible: true })).toHaveAccessibleName('Verlauf');
});

test('the stage moves the box, and its pictures are found beside the story', async ({ page, game }) => {
  const story = {
    key: 'far',
    start: 'a',
    backgrounds: { sea: 'sea.png' },
    elements: { a: { stage: { box: 'top', background: 'sea' }, npc: 'Up here.' } },
  };
  await page.route('**/tale.json', (route) => route.fulfill({ json: story }));
  const picture = page.waitForRequest(/\/act%231\/sea\.png$/);
  await page.evaluate(async () => {
    box.addEventListener('palaver-stage', ({ detail }) => Object.assign(window, { stage: detail }));
    await Object.assign(box, { src: '/act%231/tale.json' }).ready;
  });
  await game.start('far');
  await picture;
  expect((await game.panel.boundingBox()).y).toBeLessThan(60);
  expect(await page.evaluate(() => stage.box)).toBe('top');
});
