// The editor on one file of 20,000 elements, with a conversation of 500 open.
import { withPage } from '../page.mjs';
import { generateStory } from '../story/generate.mjs';
import { writeSpeech } from '../story/write.mjs';
import { byteSize, duration, printTable, verdict } from '../table.mjs';

const sentence = 'The mill has stood idle since the river dropped, and nobody will tell me why. ';
const keyInterval = 100;
const opens = 3;

function writeStory() {
  const conversations = Array.from({ length: 40 }, (_, index) => {
    const { name, start, elements } = JSON.parse(writeSpeech(generateStory(500, index + 1)));
    return [`talk-${index}`, { name, start, elements }];
  });
  return Buffer.from(JSON.stringify({ conversations: Object.fromEntries(conversations) }, null, '\t'));
}

/** Runs in the page. Resolves with the time since the navigation began, once a line can be typed in. */
function whenOpen() {
  window.opened = new Promise((resolve) => {
    const isOpen = () => document.querySelector('.speech-conversation:not(.opening) textarea');
    const look = () => (isOpen() ? resolve(performance.now()) : uncountedFrame(look));
    requestAnimationFrame(look);
  });
}

/** Runs in the page. */
function watchFrames() {
  window.frameTimes = [];
  const note = (time) => {
    frameTimes.push(time);
    uncountedFrame(note);
  };
  uncountedFrame(note);
}

async function framesDuring(page, work) {
  await page.evaluate(() => frameTimes.splice(0).length);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  const before = await threadTime();
  await work();
  const busy = (await threadTime()) - before;
  const times = await page.evaluate(() => frameTimes);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round((gap * 60) / 1000) - 1), 0);
  return {
    busy,
    dropped,
    text: `${dropped} of ${gaps.length + dropped} dropped, longest ${duration(Math.max(...gaps))}`,
  };
}

export function editor() {
  const buffer = writeStory();
  return withPage(async (page, url, version) => {
    await page.addInitScript(whenOpen);
    await page.goto(`${url}dist/editor/`);
    await page.getByLabel('Files to open').setInputFiles({ name: 'big.json', mimeType: 'text/plain', buffer });
    await page.evaluate(() => opened);
    await page.locator('[data-safety=kept]').waitFor();
    const times = [];
    for (let round = 0; round < opens; round++) {
      await page.reload();
      times.push(await page.evaluate(() => opened));
    }
    const open = times.sort((a, b) => a - b)[opens >> 1];
    await page.getByText('Playtest reached').waitFor({ timeout: 120_000 });
    await page.locator('.speech-conversation textarea').first().focus();
    await page.evaluate(watchFrames);
    const idle = await framesDuring(page, () => page.waitForTimeout(sentence.length * keyInterval));
    const typing = await framesDuring(page, () => page.keyboard.type(sentence, { delay: keyInterval }));
    printTable(
      `The editor in Chromium ${version}: 20,000 elements in one file of ${byteSize(buffer.length)}, 500 in view`,
      ['', 'Result', 'Target', ''],
      [
        ['From reload to typing', ...verdict(duration(open), 'about 1 s', open <= 1250)],
        ['Frames, idle', idle.text],
        ['Frames, typing', ...verdict(typing.text, 'none dropped', typing.dropped === 0)],
        ["The page's CPU a keystroke, over idle", duration((typing.busy - idle.busy) / sentence.length)],
      ],
    );
  });
}
