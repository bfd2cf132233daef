import { chromium } from '@playwright/test';
import { chromiumOnPath, installBrowser } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';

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

/** What the page does in two seconds, by Chromium's own counters. */
export async function observe(page) {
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
  return {
    layouts: growth('LayoutCount'),
    script: growth('ScriptDuration') * 1000,
    callbacks: growth('callbacks'),
    seconds: growth('Timestamp'),
  };
}

/** Calls `work` with a new page in Chromium, the test server's address and Chromium's version. */
export async function withPage(work) {
  installBrowser();
  const server = await serve({
    '/dist': 'dist',
    '/bench': 'tests/bench',
    '/fixtures': 'tests/fixtures',
    '/phaser': 'node_modules/phaser/dist',
  });
  const instance = await chromium.launch({ executablePath: chromiumOnPath() });
  try {
    const page = await instance.newPage();
    await page.addInitScript(countCallbacks);
    await work(page, server.url, instance.version());
  } finally {
    await instance.close();
    await server.close();
  }
}
