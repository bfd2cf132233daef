import assert from 'node:assert/strict';
import { part, testPage } from './page.mjs';

const game = '/fixtures/box/game.html';
const talkTo = (key) => `[data-palaver-talk=${key}]`;

/** Plays one line in the `game` page. */
function say(page, element, textSpeed = 'instant') {
  const story = JSON.stringify({ name: 'Ada', key: 'said', start: 'a', elements: { a: element } });
  return page.evaluate(
    async (story, textSpeed) => {
      await Object.assign(box, { settings: { textSpeed } }).load({ 'said.json': story });
      box.engine.start('said');
    },
    story,
    textSpeed,
  );
}

testPage('the mouse plays a conversation, and the game hears none of it', game, async ({ page, ...box }) => {
  await box.click(talkTo('cooper'));
  await box.shows('Barrel or bucket?');
  await page.evaluate(() => heard.splice(0));
  await box.click(`${part('response')}::-p-text(Bucket.)`);
  await box.shows('Sold — café prices.');
  await box.click(part('continue'));
  await box.closed();
  assert.deepEqual(await page.evaluate(() => events.map(({ name }) => name)), [
    'load',
    'pause',
    'line',
    'choices',
    'line',
    'end',
    'resume',
  ]);
  assert.deepEqual(await page.evaluate(() => heard), []);
});

testPage('the keyboard picks, opens the backlog, goes back and leaves', game, async ({ page, ...box }) => {
  await box.click(talkTo('cooper'));
  await box.shows('Barrel or bucket?');
  await box.press('Enter', 'Enter', 'ArrowDown', ' ');
  await box.shows('What size?');
  await box.click('palaver-box >>> [aria-label=Backlog]');
  await page.waitForSelector(part('entry'), { visible: true });
  await box.press('Escape', 'Backspace');
  await box.shows('Barrel or bucket?');
  await box.press('2');
  await box.shows('Sold');
  await box.press('Escape');
  await box.closed();
  assert.equal(await page.evaluate(() => document.activeElement.dataset.palaverTalk), 'cooper');
});

for (const [name, key] of Object.entries({ Enter: 'Enter', Space: ' ' })) {
  testPage(
    `the ${name} that closes the box neither reopens it nor reaches the game`,
    game,
    async ({ page, ...box }) => {
      await box.click(talkTo('owl'));
      await box.shows('Hoo.');
      await page.evaluate(() => heard.splice(0));
      for (let count = 0; count < 3; count++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      const pauses = () => events.filter(({ name }) => name === 'pause').length;
      assert.equal(await page.evaluate(pauses), 1);
      assert.deepEqual(await page.evaluate(() => [window.box.open, heard]), [false, []]);
    },
  );
}

testPage('untyped text leaves no mark, and a press shows it', game, async ({ page, press }) => {
  async function picture() {
    await page.evaluate(() =>
      Promise.all(
        box.shadowRoot
          .querySelector('[part~=panel]')
          .getAnimations()
          .map(({ finished }) => finished),
      ),
    );
    const bounds = await (await page.$(part('line'))).boundingBox();
    return page.screenshot({ clip: { ...bounds, height: 24 }, encoding: 'base64' });
  }
  await say(page, { npc: '[pause=600000/]x' }, 1);
  const blank = await picture();
  await say(page, { npc: '[pause=600000/]👩 [u]a[/u] [color=red][wave]b[/wave][/color] سلام' }, 1);
  assert.ok((await picture()) === blank, 'untyped text is painted');
  await press('Enter');
  assert.ok((await picture()) !== blank, 'typed text is not painted');
});

testPage('a save opens at its line after a reload', game, async ({ page, ...player }) => {
  await player.click(talkTo('crier'));
  await player.shows('First.');
  await player.press('Enter');
  const saved = await page.evaluate(() => box.engine.save());
  await page.reload();
  await page.evaluate((saved) => box.ready.then(() => void box.engine.restore(saved)), saved);
  await player.shows('Second.');
});

testPage('on a phone, a long line and many responses stay on the screen', game, async ({ page, ...box }) => {
  await page.setViewport({ width: 360, height: 640 });
  const character = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`r${at}`, { text: `Answer ${at}.` }]));
  await say(page, { npc: 'On and on it goes. '.repeat(80), character });
  const { width, height } = await (await page.$(part('panel'))).boundingBox();
  assert.ok(width <= 360 && height <= 640);
  await box.click(`${part('response')}::-p-text(Answer 19.)`);
  await box.closed();
});

testPage('the visual novel shows its stage', '/examples/novel/index.html', async ({ page, click, shows }) => {
  await click('#begin');
  await shows('Larch Halt');
  await page.waitForSelector(part('background'), { visible: true });
});

testPage('NPCs talk in bubbles over a canvas', '/examples/canvas/index.html', async ({ page }) => {
  await page.waitForSelector('>>> [part=bubble]', { visible: true });
});

testPage('the village opens with its cutscene, and then the player walks', '/', async ({ page, ...box }) => {
  await box.click('#start');
  await box.shows('Every morning');
  await box.click(part('exit'));
  await box.closed();
  const player = await page.evaluateHandle(() => window.game.scene.getScene('village').children.getByName('player'));
  const start = await player.evaluate(({ y }) => y);
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction((player, start) => player.y > start + 2, {}, player, start);
  await page.keyboard.up('ArrowDown');
});

testPage('the editor starts a story, and keeps it over a reload', '/dist/editor/', async ({ page, click }) => {
  await page.setViewport({ width: 1400, height: 900 });
  await click('button::-p-text(Start a story)');
  await page.waitForSelector('article', { visible: true });
  await page.waitForSelector('[data-safety=kept]');
  await page.reload();
  await page.waitForSelector('article', { visible: true });
});
