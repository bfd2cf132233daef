import { expect, test } from './box-page.mjs';

const typed = { textSpeed: 1 };
const frame = 16;

/** The text that is painted: all that comes before the veil. */
const painted = (game) =>
  game.line.evaluate((line) => {
    const veil = [...(CSS.highlights.get('palaver-untyped') ?? [])][0];
    const range = new Range();
    range.selectNodeContents(line);
    if (veil) range.setEnd(veil.startContainer, veil.startOffset);
    return range.toString();
  });

/** Where each character is. */
const places = (game) =>
  game.line.evaluate((line) => {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (let offset = 0; offset < node.length; offset++) {
        const range = new Range();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        const { x, y, right } = range.getBoundingClientRect();
        found.push({ x, y, right });
      }
    }
    return found;
  });

test.beforeEach(({ game }) => game.freezeTime());

test('no frame shows half a character', async ({ page, game }) => {
  await game.play({ a: { npc: '👩‍👩‍👧[b]e\u0301🇫🇮[/b]!' } }, typed);
  const seen = new Set();
  for (let count = 0; count < 12; count++) {
    seen.add(await painted(game));
    await page.clock.runFor(frame);
  }
  expect([...seen]).toEqual(['', '👩‍👩‍👧', '👩‍👩‍👧e\u0301', '👩‍👩‍👧e\u0301🇫🇮', '👩‍👩‍👧e\u0301🇫🇮!']);
});

test('untyped text leaves no mark', { tag: '@still' }, async ({ page, game }) => {
  await game.play({ a: { npc: '[pause=900/]x' } }, typed);
  const clip = { ...(await game.line.boundingBox()), height: 24 };
  const blank = await page.screenshot({ clip });
  await game.play({ a: { npc: '[pause=900/]👩 [u]a[/u] [color=red][wave]b[/wave][/color] سلام' } }, typed);
  expect((await page.screenshot({ clip })).equals(blank)).toBe(true);
  await page.keyboard.press('Enter');
  expect((await page.screenshot({ clip })).equals(blank)).toBe(false);
});

test('with forced colours, a line shows whole and the icons take the system colours', { tag: '@chromium' }, async ({
  page,
  game,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.play({ a: { npc: 'Hello.' } }, typed);
  await expect(game.continue).toBeVisible();
  await expect(game.exit.locator('svg')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('a pause falls where it is written; one press completes the line, and the next goes on', async ({
  page,
  game,
}) => {
  await game.play({ a: { npc: '👩 [b]Wait[/b][pause=500/] there', followup: 'b' }, b: { npc: 'Next.' } }, typed);
  await page.clock.runFor(450);
  expect(await painted(game)).toBe('👩 Wait');
  await expect(game.line).toHaveText('👩 Wait there');
  await expect(game.continue).toBeHidden();
  await page.keyboard.press('Enter');
  expect(await painted(game)).toBe('👩 Wait there');
  await expect(game.continue).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(game.line).toHaveText('Next.');
});

test('an Arabic line keeps its order and its joined letters, with a word in bold or waving', { tag: '@still' }, async ({
  page,
  game,
}) => {
  const columns = async () => (await places(game)).map(({ x }) => x);
  await game.play({ a: { npc: 'مرحبا بكم جميعا هنا' } });
  const plain = await columns();
  await game.play({ a: { npc: 'مرحبا [wave]بكم جميعا[/wave] هنا' } }, typed);
  await page.clock.runFor(200);
  expect(await columns()).toEqual(plain.map((x) => expect.closeTo(x, -0.5)));
  await game.play({ a: { npc: 'مرحبا [b]بكم[/b] جميعا' } }, typed);
  const bold = await columns();
  expect(bold).toEqual(bold.toSorted((a, b) => b - a));
});

test('nothing moves or changes in the DOM as a line types and its responses appear', async ({ page, game }) => {
  const npc = `${'長い文章'.repeat(14)} antidisestablishmentarianism`;
  await game.play({ a: { npc, character: { y: { text: 'Yes.' } } } }, { textSpeed: 3 });
  const before = [await places(game), await game.panel.boundingBox()];
  expect(before[0].at(-1).y).toBeGreaterThan(before[0][0].y);
  await game.line.evaluate((line) => {
    window.changes = 0;
    new MutationObserver(() => changes++).observe(line, { subtree: true, childList: true, characterData: true });
  });
  await expect(game.response).toBeHidden();
  await page.clock.runFor(1500);
  await expect(game.response).toBeVisible();
  expect([await places(game), await game.panel.boundingBox()]).toEqual(before);
  expect(await page.evaluate(() => changes)).toBe(0);
  await game.response.click();
  await expect(game.panel).toBeHidden();
});

test('a number or a double click while a line types picks nothing', { tag: '@chromium' }, async ({ page, game }) => {
  const elements = { a: { npc: 'Well?', character: { y: { text: 'Yes.' } } } };
  await game.play(elements, typed);
  await page.keyboard.press('1');
  const { x, y } = await game.response.boundingBox();
  await game.start('played');
  await page.mouse.dblclick(x + 20, y + 20);
  await expect(game.response).toBeVisible();
  expect((await game.events('end')).map(({ reason }) => reason)).not.toContain('finished');
});

test('a long line scrolls to follow the typing', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await game.play({ a: { npc: 'word '.repeat(150) } }, { textSpeed: 20 });
  await page.clock.runFor(700);
  const edge = (await places(game))[(await painted(game)).length - 1];
  const { y, height } = await game.line.boundingBox();
  expect(await game.line.evaluate((line) => line.scrollTop)).toBeGreaterThan(0);
  expect(edge.y).toBeGreaterThan(y);
  expect(edge.y).toBeLessThan(y + height - 16);
});

test('an inline action fires once, when it is reached or skipped', async ({ page, game }) => {
  await page.evaluate(() => {
    window.rung = [];
    box.engine.defineAction('ring', (bell) => void rung.push(bell));
  });
  const rung = () => page.evaluate(() => rung.splice(0));
  const elements = { a: { npc: 'One[action ring 1/][pause=900/] two[action ring 2/] three' } };
  await game.play(elements, typed);
  expect(await rung()).toEqual([]);
  await page.clock.runFor(400);
  expect(await rung()).toEqual([1]);
  await page.keyboard.press('Enter');
  expect(await rung()).toEqual([2]);
  await page.keyboard.press('Enter');
  await game.play(elements, { textSpeed: 'instant' });
  expect(await rung()).toEqual([1, 2]);
});

test('stop() and start() while a line types shows the new line', async ({ page, game }) => {
  await page.evaluate(() => box.setAttribute('text-speed', '1'));
  await game.start('cooper');
  await page.clock.runFor(100);
  await page.evaluate(() => [box.engine.stop(), box.engine.start('owl')]);
  await page.clock.runFor(1000);
  expect(await painted(game)).toBe('Hoo.');
  await expect(game.response).toHaveCount(0);
});

test("markup styles a line, a game's tag is a part, and a variable stays text", async ({ page, game }) => {
  await page.addStyleTag({ content: 'palaver-box::part(tag-clue-key) { color: rgb(1, 2, 3) }' });
  const name = '<img onerror=x>[b]{$gold}';
  const npc = '[b]bold[/b] [clue=key]brass[/clue] {$name} [color=red;position:fixed]x';
  await game.play({ a: { npc } }, {}, { variables: { name } });
  await expect(game.line).toHaveText(`bold brass ${name} [color=red;position:fixed]x`);
  await expect(game.line.getByText('bold', { exact: true })).toHaveCSS('font-weight', '700');
  await expect(game.line.getByText('brass', { exact: true })).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(game.line.locator('img, [style]')).toHaveCount(0);
});

test('with reduced motion, a line shows whole and nothing is animated', { tag: '@still' }, async ({ page, game }) => {
  await page.goto('/fixtures/box/three-lines.html');
  await page.getByRole('button', { name: 'Cooper' }).click();
  await expect(page.getByRole('button', { name: 'Barrel.' })).toBeVisible();
  await page.evaluate(() => Object.assign(window, { box: document.querySelector('palaver-box') }));
  await game.say('[wave]Hello[/wave] [shake]there[/shake]');
  const timed = () => box.shadowRoot.getAnimations().filter(({ timeline }) => timeline === document.timeline).length;
  expect(await page.evaluate(timed)).toBe(0);
});
