// The box in Chromium: how soon a click shows, what typing costs, and what runs when nothing happens.
import { chromium } from '@playwright/test';
import { chromiumOnPath, installBrowser } from '../../../scripts/browser.mjs';
import { serve } from '../../../scripts/serve.mjs';
import { median } from '../measure.mjs';
import { duration, printTable, verdict } from '../table.mjs';

const sentence = 'The ferry leaves at [b]dawn[/b] and the [color=teal]river[/color] will not wait for anyone at all ';
const elements = {
  a: { npc: `One ${sentence.repeat(2)}`, character: { on: { text: 'Go on.', followup: 'b' } } },
  b: { npc: `Two ${sentence.repeat(2)}`, character: { on: { text: 'Go on.', followup: 'a' } } },
};
const story = JSON.stringify({ name: 'Ferryman', key: 'bench', start: 'a', elements });
const clicks = 20;

/** Runs in the page. Counts each timer and frame callback that fires. */
function countCallbacks() {
  Object.assign(window, { callbacks: 0, uncountedFrame: requestAnimationFrame.bind(window) });
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule(
        (...args) => {
          window.callbacks++;
          callback(...args);
        },
        ...rest,
      );
  }
}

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

/** What the page does in two seconds, by Chromium's own counters. */
async function observe(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return {
      ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
      callbacks: await page.evaluate(() => callbacks),
    };
  };
  await page.waitForTimeout(300);
  const before = await read();
  await page.waitForTimeout(2000);
  const after = await read();
  const growth = (name) => after[name] - before[name];
  return { layouts: growth('LayoutCount'), script: growth('ScriptDuration') * 1000, callbacks: growth('callbacks') };
}

export async function browser() {
  installBrowser();
  const server = await serve({ '/dist': 'dist', '/fixtures': 'tests/fixtures' });
  const instance = await chromium.launch({ executablePath: chromiumOnPath() });
  try {
    const page = await instance.newPage();
    await page.addInitScript(countCallbacks);
    await page.goto(`${server.url}fixtures/box/game.html`);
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
    printTable(`The box in Chromium ${instance.version()}`, ['', 'Measured', 'Target', ''], rows, [
      `The worst of ${clicks} clicks, whose median script time was ${duration(click.script)}.`,
      `Typing and idling were each watched for 2 s. The typing had ${typing.callbacks} frames.`,
    ]);
  } finally {
    await instance.close();
    await server.close();
  }
}
