// A first visit: from navigation to the first line, with an empty cache and every file sent gzipped.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { inkjs } from '../drivers/inkjs.mjs';
import { palaver } from '../drivers/palaver.mjs';
import { median } from '../measure.mjs';
import { withPage } from '../page.mjs';
import { generateStory } from '../story/generate.mjs';
import { conversationKey } from '../story/write.mjs';
import { byteSize, count, duration, printTable } from '../table.mjs';

const visits = 3;
const connections = {
  '100 Mbit/s, 5 ms': { downloadThroughput: 100e6 / 8, latency: 5 },
  '1.6 Mbit/s, 150 ms': { downloadThroughput: 1.6e6 / 8, latency: 150 },
};

const entrants = [
  {
    driver: palaver,
    script: 'dist/palaver.js',
    body: '<palaver-box src="story.json" text-speed="instant"></palaver-box>',
    show: `const box = document.querySelector('palaver-box'); await box.ready; box.engine.start('${conversationKey}');`,
  },
  {
    driver: inkjs,
    script: 'node_modules/inkjs/dist/ink.js',
    body: '',
    show: `document.body.append(new inkjs.Story(await (await fetch('story.json')).text()).Continue());`,
  },
];

function filesOf({ driver, script, body, show }, story) {
  const page = `<!doctype html><meta charset="utf-8"><script src="engine.js"></script><body>${body}
    <script type="module">${show} requestAnimationFrame(() => { window.shownAt = performance.now(); });</script>`;
  return new Map([
    ['/', { type: 'text/html', bytes: gzipSync(page) }],
    ['/engine.js', { type: 'text/javascript', bytes: gzipSync(readFileSync(script)) }],
    ['/story.json', { type: 'application/json', bytes: gzipSync(driver.write(story)) }],
  ]);
}

async function visit(browser, url, connection) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, uploadThroughput: -1, ...connection });
  await page.goto(url);
  const shownAt = await (await page.waitForFunction(() => window.shownAt)).jsonValue();
  await page.close();
  return shownAt;
}

/** The median time to the first line, and the bytes sent. */
async function measure(browser, files, connection) {
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    if (!file) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': file.type, 'Content-Encoding': 'gzip' }).end(file.bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const times = [];
  while (times.length < visits) times.push(await visit(browser, url, connection));
  server.close();
  return `${duration(median(times))} (${byteSize([...files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0))})`;
}

export function cold() {
  return withPage(async (page, _url, version) => {
    const rows = [];
    for (const size of [100, 20_000]) {
      const sites = entrants.map((entrant) => filesOf(entrant, generateStory(size)));
      for (const [name, connection] of Object.entries(connections)) {
        const row = [count(size), name];
        for (const files of sites) row.push(await measure(page.context().browser(), files, connection));
        rows.push(row);
      }
    }
    printTable(
      `A cold page to its first line in Chromium ${version}, with the bytes sent (medians of ${visits})`,
      ['Elements', 'Connection', ...entrants.map(({ driver }) => driver.name)],
      rows,
      ['Palaver shows its box. inkjs has no UI, and its page shows bare text.'],
    );
  });
}
