// Every theme, at every size, in both directions, with little text and with too much.
import { PNG } from 'pngjs';
import { expect, test } from './box-page.mjs';

const sizes = [
  [320, 568],
  [568, 320],
  [667, 320],
  [750, 342],
  [390, 700],
  [900, 430],
  [1280, 720],
];
const phrases = { English: ['Ferryman', 'The river is high tonight. '], Hebrew: ['הספן הזקן', 'הנהר גבוה הלילה. '] };
const palettes = {
  'its own': '',
  light:
    '--palaver-background: #f6ecd4; --palaver-color: #33261a; --palaver-accent: #8c3626; --palaver-accent-color: white',
  dark: '--palaver-background: #101c16; --palaver-color: #e8f2e6; --palaver-accent: #8fd6a0; --palaver-accent-color: black',
};

/** What is covered, cut off or not signalled. */
async function findFlaws() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const root = box.shadowRoot;
  const part = (name) => root.querySelector(`[part~=${name}]`);
  const flaws = [];
  function checkWhole(name, height = Infinity) {
    const { left, right, top, bottom } = part(name).getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + Math.min(bottom, top + height)) / 2];
    const points = [
      [left + 4, y],
      [right - 4, y],
      [x, top + 2],
      [x, Math.min(bottom, top + height) - 2],
    ];
    // The name plate may lie over the line's first pixels, where no letter is.
    for (const point of name === 'line' ? points.toSpliced(2, 1) : points) {
      const front = root.elementFromPoint(...point);
      if (!part(name).contains(front)) flaws.push(`${name} is behind ${front?.getAttribute('part') ?? 'the edge'}`);
    }
  }
  for (const name of ['speaker', 'exit', 'response', 'settings']) checkWhole(name);
  checkWhole('line', Number.parseFloat(getComputedStyle(part('line')).fontSize));
  if (part('line').clientHeight < Number.parseFloat(getComputedStyle(part('line')).fontSize)) flaws.push('no line');
  for (const name of ['line', 'responses', 'response']) {
    if (part(name).scrollWidth > part(name).clientWidth + 1) flaws.push(`${name} is too wide`);
  }
  const menu = part('responses');
  const isCut = menu.lastElementChild.getBoundingClientRect().bottom > menu.getBoundingClientRect().bottom + 5;
  if (isCut && getComputedStyle(menu, '::after').content === 'none') flaws.push('no sign of more');
  return flaws;
}

function luminanceOf(channels) {
  const [red, green, blue] = [...channels].map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour and the rectangle of each run of text, which is then hidden so that what is behind it shows. */
function liftText() {
  const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const texts = [
    ...box.shadowRoot.querySelectorAll('[part=speaker], [part=line], [part=response-text], [part=reason]'),
  ];
  const runs = texts.map((element) => {
    pen.reset();
    pen.fillStyle = getComputedStyle(element).color;
    pen.fillRect(0, 0, 1, 1);
    const range = new Range();
    range.selectNodeContents(element);
    const colour = [...pen.getImageData(0, 0, 1, 1).data];
    return { text: element.textContent, colour, ...range.getClientRects()[0].toJSON() };
  });
  for (const element of texts) element.style.webkitTextFillColor = 'transparent';
  return runs;
}

test.use({ reducedMotion: 'reduce' });

for (const theme of ['plain', 'novel', 'pixel']) {
  test(`${theme}: nothing is covered or cut off, and more responses are signalled`, async ({ page, game }) => {
    test.slow();
    await page.addStyleTag({ content: 'palaver-box::part(response) { pointer-events: auto }' });
    await page.evaluate((theme) => box.setAttribute('theme', theme), theme);
    const flaws = [];
    for (const [language, [name, phrase]] of Object.entries(phrases)) {
      for (const isLong of [false, true]) {
        const responses = isLong ? Array(9).fill(phrase.repeat(2)) : [phrase, phrase];
        await game.say(phrase.repeat(isLong ? 40 : 1), responses, name.repeat(isLong ? 6 : 1));
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          for (const [dir, most] of [
            ['ltr', ''],
            ['rtl', ''],
            ['ltr', '90%'],
          ]) {
            await page.evaluate(
              ([dir, most]) => {
                document.dir = dir;
                box.style.setProperty('--palaver-max-height', most);
              },
              [dir, most],
            );
            const where = `${isLong ? 'long' : 'short'} ${language}, ${dir} ${most}, ${width}×${height}`;
            flaws.push(...(await page.evaluate(findFlaws)).map((flaw) => `${where}: ${flaw}`));
          }
        }
      }
    }
    expect([...new Set(flaws)]).toEqual([]);
  });

  test(`${theme}: all text is at 4.5:1 or more, in any colours and over any game`, async ({ page, game }) => {
    const character = {
      old: { text: 'Picked', followup: 'a' },
      focused: { text: 'Focused' },
      plain: { text: 'Plain' },
      locked: { text: 'Locked', if: 'false', locked: 'Its reason' },
    };
    const flaws = [];
    await page.evaluate((theme) => box.setAttribute('theme', theme), theme);
    for (const color of [undefined, '#101080', '#ffff80']) {
      await game.play({ a: { speaker: 'ada', npc: 'Well?', character } }, {}, { characters: { ada: { color } } });
      await page.evaluate(() => box.engine.choose(0));
      await game.response.nth(1).focus();
      for (const [palette, style] of Object.entries(palettes)) {
        for (const backdrop of ['white', 'black']) {
          await page.evaluate(
            ([style, backdrop]) => {
              box.style = style;
              document.body.style.background = backdrop;
            },
            [style, backdrop],
          );
          const runs = await page.evaluate(liftText);
          const { data, width } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
          for (const { text, colour, left, right, top, bottom } of runs) {
            const at = 4 * (Math.round((top + bottom) / 2) * width + Math.round((left + right) / 2));
            const behind = [...data.subarray(at, at + 3)];
            const ink = behind.map((byte, channel) => byte + ((colour[channel] - byte) * colour[3]) / 255);
            const [darker, lighter] = [ink, behind].map(luminanceOf).sort((a, b) => a - b);
            const ratio = (lighter + 0.05) / (darker + 0.05);
            if (ratio < 4.5) flaws.push(`${text} (${color}), ${palette} colours on ${backdrop}: ${ratio.toFixed(1)}`);
          }
        }
      }
    }
    expect(flaws).toEqual([]);
  });
}
