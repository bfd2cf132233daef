// The box in Chromium: how soon a click shows, what typing costs, and what runs when nothing happens.
import { median } from '../measure.mjs';
import { observe, withPage } from '../page.mjs';
import { duration, printTable, verdict } from '../table.mjs';

const sentence = 'The ferry leaves at [b]dawn[/b] and the [color=teal]river[/color] will not wait for anyone at all ';
const elements = {
  a: { npc: `One ${sentence.repeat(2)}`, character: { on: { text: 'Go on.', followup: 'b' } } },
  b: { npc: `Two ${sentence.repeat(2)}`, character: { on: { text: 'Go on.', followup: 'a' } } },
};
const story = JSON.stringify({ name: 'Ferryman', key: 'bench', start: 'a', elements });
const clicks = 20;

/** Runs in the page. Resolves with the frames from the next click until a new line has begun to show. */
function watchClick() {
  const line = box.shadowRoot.querySelector('[part=line]');
  const before = line.textContent;
  const shows = () =>
    line.textContent !== before && ![...CSS.highlights.get('palaver-untyped')].some((veil) => veil.startOffset === 0);
  window.clicked = new Promise((resolve) => {
    const check = (frames, script) =>
      uncountedFrame(() => (shows() ? resolve({ frames, script }) : check(frames + 1, script)));
    let start;
    addEventListener(
      'click',
      () => {
        start = performance.now();
      },
      { capture: true, once: true },
    );
    box.addEventListener('click', () => check(1, performance.now() - start), { once: true });
  });
}

async function measureClicks(page) {
  const samples = [];
  for (let count = 0; count < clicks; count++) {
    await page.keyboard.press('Enter');
    await page.evaluate(watchClick);
    await page.locator('[part~=response]').click();
    samples.push(await page.evaluate(() => window.clicked));
  }
  return {
    frames: Math.max(...samples.map(({ frames }) => frames)),
    script: median(samples.map(({ script }) => script)),
  };
}

export function browser() {
  return withPage(async (page, url, version) => {
    await page.goto(`${url}fixtures/box/game.html`);
    await page.evaluate(async (story) => {
      await box.load({ 'bench.json': story });
      box.settings = { textSpeed: 1 };
      box.engine.start('bench');
    }, story);
    const click = await measureClicks(page);
    const typing = await observe(page);
    await page.keyboard.press('Enter');
    const idle = await observe(page);
    const perFrame = typing.script / typing.callbacks;
    const rows = [
      ['Frames from a click to the next line', ...verdict(`${click.frames}`, '1', click.frames === 1)],
      ['Layouts while typing', ...verdict(`${typing.layouts}`, '0', typing.layouts === 0)],
      ['Script a frame while typing', ...verdict(duration(perFrame), '< 500 µs', perFrame < 0.5)],
      ['Callbacks while open and idle', ...verdict(`${idle.callbacks}`, '0', idle.callbacks === 0)],
    ];
    printTable(`The box in Chromium ${version}`, ['', 'Measured', 'Target', ''], rows, [
      `The worst of ${clicks} clicks, whose median script time was ${duration(click.script)}.`,
      `Typing and idling were each watched for 2 s. The typing had ${typing.callbacks} frames.`,
    ]);
  });
}
