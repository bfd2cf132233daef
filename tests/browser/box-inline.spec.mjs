import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { partsOf } from './box-page.mjs';
import { expect, test } from './fixtures.mjs';

async function openFromDisk(page, children, attributes = '') {
  const path = test.info().outputPath('page.html');
  writeFileSync(
    path,
    `<!doctype html><meta charset="utf-8"><script src="${pathToFileURL('dist/palaver.js')}"></script>
    <button data-palaver-talk="Talk">Talk</button>
    <palaver-box text-speed="instant" ${attributes}>${children}</palaver-box>`,
  );
  await page.goto(pathToFileURL(path).href);
  return partsOf(page.locator('palaver-box'));
}

const inline = (name, text, more = '') => `<script type="text/palaver" data-name="${name}" ${more}>${text}</script>`;
const base64 = (text) => Buffer.from(text).toString('base64');
const asset = (name, type, path) =>
  `<link data-name="${name}" href="data:${type};base64,${base64(readFileSync(`web/examples/novel/${path}`))}">`;

const cast = {
  characters: { Ines: { side: 'left', faces: { calm: 'a.svg' } }, Oren: { side: 'right', faces: { calm: 'a.svg' } } },
  sounds: { chime: 'chime.wav' },
};
const scene = [
  inline('story/cast.json', base64(JSON.stringify(cast)), 'data-encoding="base64"'),
  inline('talk.yarn', '\ntitle: Talk\n---\nInes: Déjà? #voice:chime\nOren: Yes.\n===\n  '),
  asset('story/a.svg', 'image/svg+xml', 'art/ines-calm.svg'),
  asset('story/chime.wav', 'audio/wav', 'sound/chime.wav'),
].join('\n');

test('an inline story plays from disk, with its pictures and sounds', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.seconds = this.buffer.duration;
      start.apply(this, args);
    };
  });
  const { line } = await openFromDisk(page, scene);
  await page.getByRole('button', { name: 'Talk' }).click();
  await expect(line).toHaveText('Déjà?');
  await expect(page.locator('[part=portrait] img')).toHaveAttribute('src', /^data:image\/svg/);
  await expect.poll(() => page.evaluate(() => window.seconds)).toBeGreaterThan(0.2);
});

for (const dir of ['ltr', 'rtl']) {
  test(`the name plate is on the speaker’s side, clear of the exit (${dir})`, async ({ page }) => {
    const { speaker, exit } = await openFromDisk(page, scene, `dir="${dir}"`);
    await page.getByRole('button', { name: 'Talk' }).click();
    for (const [name, isRight] of [
      ['Ines', false],
      ['Oren', true],
    ]) {
      await expect(speaker).toHaveText(name);
      const [plate, button] = [await speaker.boundingBox(), await exit.boundingBox()];
      expect(plate.x > page.viewportSize().width / 2).toBe(isRight);
      expect(plate.x + plate.width <= button.x || plate.x >= button.x + button.width).toBe(true);
      await page.keyboard.press('Enter');
    }
  });
}

for (const [children, message] of [
  ['<script type="text/palaver">- "Hi"</script>', 'needs a file name'],
  [inline('a.talk', '') + inline('a.talk', ''), 'two files are named "a.talk"'],
  [inline('a.talk', '- "Hi"', 'data-encoding="base64"'), 'not valid base64'],
  [inline('a.talk', '', 'data-encoding="hex"'), 'must be "base64"'],
  [inline('a.talk', '\nNobody;'), 'a.talk:1:1'],
]) {
  test(`a faulty inline story says: ${message}`, async ({ page }) => {
    await expect((await openFromDisk(page, children)).error).toContainText(message);
  });
}
