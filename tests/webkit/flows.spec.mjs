import { expect, test } from './webkit.mjs';

const expectLine = (webKit, text) => expect.poll(() => webKit.text('line')).toMatch(text);
const settled = (webKit) => expect.poll(() => webKit.run(() => part('responses').className)).toBe('');

test('a talk is played by mouse and keyboard, saved, restored and left', async ({ webKit }) => {
  await webKit.open('/fixtures/box/game.html');
  await webKit.click(() => document.querySelector('button'));
  await expectLine(webKit, 'Barrel or bucket?');
  await settled(webKit);
  await webKit.click(() => part('response'));
  await expectLine(webKit, 'What size?');
  const save = await webKit.run(() => box.engine.save());

  await webKit.open('/fixtures/box/game.html');
  await webKit.run((save) => box.engine.restore(save), save);
  await expectLine(webKit, 'What size?');
  for (const key of ['ArrowDown', 'Enter']) await webKit.press(key);
  await expectLine(webKit, 'Sold');
  await webKit.click(() => part('backlog'));
  await expect.poll(() => webKit.text('entries')).toContain('Small.');
  for (const key of ['Escape', 'Escape']) await webKit.press(key);
  await expect.poll(() => webKit.run(() => events.map(({ name }) => name).slice(-2))).toEqual(['end', 'resume']);
});

for (const theme of ['plain', 'novel', 'pixel']) {
  test(`${theme}: screenshots show the line being typed`, async ({ webKit }) => {
    await webKit.open('/fixtures/box/game.html');
    const npc = 'The river[pause=600000/] is far too high to cross tonight.';
    await webKit.run(
      async (theme, story) => {
        box.setAttribute('theme', theme);
        box.settings = { textSpeed: 1 };
        box.style.setProperty('--palaver-color', '#ff00ff');
        await box.load({ 'a.json': story });
        box.engine.start('a');
      },
      theme,
      JSON.stringify({ name: 'Ada', start: 'a', elements: { a: { npc, character: { b: { text: 'Oh.' } } } } }),
    );
    /** How much of the line's width has ink in it. */
    async function inkedShare() {
      const { left, right, top, bottom } = await webKit.run(() => {
        const range = new Range();
        range.selectNodeContents(part('line'));
        return range.getBoundingClientRect().toJSON();
      });
      const { data, width } = await webKit.screenshot();
      let last = left;
      for (let y = Math.ceil(top); y < bottom; y++) {
        for (let x = Math.ceil(left); x < right; x++) {
          const [red, green, blue] = data.subarray(4 * (y * width + x));
          if (red > 200 && green < 80 && blue > 200) last = Math.max(last, x);
        }
      }
      return (last - left) / (right - left);
    }
    await expect.poll(inkedShare).toBeGreaterThan(0.15);
    expect(await inkedShare()).toBeLessThan(0.3);
    await webKit.press('Enter');
    await expect.poll(inkedShare).toBeGreaterThan(0.9);
    await webKit.press('1');
    await expect.poll(() => webKit.run(() => box.open)).toBe(false);
  });
}

test('the novel sets its stage and plays to its first menu', async ({ webKit }) => {
  await webKit.open('/examples/novel/index.html');
  await webKit.click(() => document.querySelector('button'));
  await expect(async () => {
    await webKit.press('Enter');
    expect(await webKit.run(() => box.engine.waiting)).toBe('choice');
  }).toPass({ intervals: [100] });
  expect(await webKit.run(() => [...box.shadowRoot.querySelectorAll('img')].some((image) => image.naturalWidth))).toBe(
    true,
  );
  await webKit.screenshot();
});

test('the village starts, and its opening can be left', async ({ webKit }) => {
  await webKit.open('/');
  await expect.poll(() => webKit.run(() => document.querySelector('#title').open)).toBe(true);
  await webKit.click(() => document.querySelector('#start'));
  await expectLine(webKit, 'Every morning');
  await webKit.press('Escape');
  await expect
    .poll(() => webKit.run(() => box.open || document.querySelector('#goal').textContent))
    .toMatch('Marigold');
});
