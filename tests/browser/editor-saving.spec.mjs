import { existsSync, readFileSync, rmSync } from 'node:fs';
import { serve } from '../../scripts/serve.mjs';
import { poFile } from '../engine/po-file.mjs';
import { test } from './editor-folder.mjs';
import { draftsOf, openEditor, show, textOf } from './editor-page.mjs';
import { expect } from './fixtures.mjs';

const gate = 'title: gate\n---\nGuard: Halt.\n===\n';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const source = (page) => page.locator('.cm-content');

async function typeAtEnd(page, text) {
  await source(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Writes into the store as another tab would, without telling this one. */
function plantDrafts(page, drafts) {
  return page.evaluate(async (drafts) => {
    const database = await new Promise((resolve) => {
      indexedDB.open('palaver-editor').onsuccess = ({ target }) => resolve(target.result);
    });
    const transaction = database.transaction('drafts', 'readwrite');
    for (const draft of drafts) transaction.objectStore('drafts').put(draft);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, drafts);
}

test('a draft outlives its tab, and keeps its mark and its line endings', async ({ page, context }) => {
  const saved = `\uFEFF${gate.replaceAll('\n', '\r\n')}// mixed\n`;
  await openEditor(page, { 'gate.yarn': saved });
  await typeAtEnd(page, '// one\n// two');
  await expect.poll(() => textOf(page, 'gate.yarn')).toBe(`${saved}// one\r\n// two`);
  await page.close();
  const next = await context.newPage();
  await openEditor(next);
  expect(await downloaded(next, 'Download')).toBe(`${saved}// one\r\n// two`);
});

test('drafts of format 1 open, two of one file are both offered, and newer ones are left alone', async ({ page }) => {
  await openEditor(page);
  const future = { format: 2, name: 'later.json', stamp: '9', pieces: [] };
  await plantDrafts(page, [...JSON.parse(readFileSync('tests/fixtures/editor/drafts-v1.json', 'utf8')), future]);
  await page.reload();
  await expect(button(page, 'well')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText([/newer Palaver/, /gate.yarn has been changed in two tabs/]);
  await button(page, 'Compare').click();
  await expect(page.getByLabel('Differences')).toContainText(/-Guard: Halt.*\+Guard: Pass/);
  await button(page, "Take the other tab's version").click();
  const texts = async () => (await draftsOf(page)).map(({ text, pieces }) => text ?? pieces);
  await expect.poll(texts).toEqual([expect.stringContaining('Pass'), [], expect.stringContaining('Deep')]);
});

test("a tab follows another's edits and deletions", async ({ page, context }) => {
  await openEditor(page, { 'gate.yarn': gate });
  const other = await context.newPage();
  await openEditor(other);
  await typeAtEnd(other, '// there');
  await expect(source(page)).toContainText('// there');
  await typeAtEnd(page, ' and here');
  await expect(source(other)).toContainText('// there and here');
  await button(page, 'gate.yarn').focus();
  await button(page, 'Delete gate.yarn').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(button(other, 'gate.yarn')).toBeHidden();
  await button(page, 'Bring it back').click();
  await expect(source(other)).toContainText('// there and here');
});

test('opening a file over a different one asks, and one that is not UTF-8 is refused', async ({ page }) => {
  await openEditor(page, { 'gate.yarn': gate });
  const given = {
    'gate.yarn': Buffer.from('other'),
    'old.yarn': Buffer.from('Café', 'latin1'),
    'wide.yarn': Buffer.from(gate, 'utf16le'),
  };
  await page
    .getByLabel('Files to open')
    .setInputFiles(Object.entries(given).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })));
  await expect(page.getByRole('alert')).toContainText([
    /already here/,
    /old.yarn is not UTF-8.*wide.yarn is not UTF-8/s,
  ]);
  expect((await draftsOf(page)).map(({ text }) => text)).toEqual([gate]);
});

test('a full store is said aloud, and the draft is kept once there is room', async ({ page, context, server }) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(server.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openEditor(page);
  await button(page, 'Try the example A lighthouse, a toll and a coin to earn').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await downloaded(page, 'Download')).toContain('lighthouse');
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await textOf(page, 'lighthouse.json')).toContain('lighthouse');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test('a blocked store is said aloud, and the editor still works', async ({ page, context }) => {
    const block = `indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };`;
    await context.route('**/project-worker.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: block + readFileSync('dist/editor/project-worker.js') }),
    );
    await openEditor(page);
    await expect(page.getByRole('alert')).toContainText('storage is blocked');
    await page.getByRole('button', { name: 'Start a story' }).click();
    await expect(button(page, 'talk')).toBeVisible();
    await expect(page.getByText('Drafts not kept')).toBeVisible();
  });
});

test('the static page opens with its server gone', async ({ page }) => {
  const server = await serve({ '': 'dist/editor' });
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.close();
  await page.reload();
  await page.getByRole('button', { name: 'Try the example' }).click();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('Playtest reached');
});

test('a folder is saved on request, errors and all, and drafts outlive its server', async ({ page, edit }) => {
  const broken = '\uFEFF{ "elements": \r\n';
  const latin = Buffer.from('Café', 'latin1');
  const folder = await edit({ 'inn/broken.json': broken, 'old.talk': latin });
  await page.goto(folder.url);
  await expect(page.getByRole('alert')).toContainText('old.talk is not UTF-8');
  await typeAtEnd(page, '// more');
  await expect.poll(() => textOf(page, 'inn/broken.json')).toBe(`${broken}// more`);
  await folder.stop();
  await expect(page.getByText('palaver edit has stopped')).toBeVisible();
  await folder.start(new URL(folder.url).port);
  await page.goto(folder.url);
  await expect(page.getByText('1 file unsaved')).toBeVisible();
  expect(folder.read('inn/broken.json')).toBe(broken);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect([folder.read('inn/broken.json'), readFileSync(folder.path('old.talk'))]).toEqual([`${broken}// more`, latin]);
  expect(await draftsOf(page)).toEqual([]);
});

test('a change on disk is followed, unless the file was changed here too', async ({ page, edit }) => {
  const folder = await edit({ 'gate.yarn': gate });
  await page.goto(folder.url);
  await expect(source(page)).toContainText('Halt');
  folder.write('gate.yarn', `${gate}// first`);
  await expect(source(page)).toContainText('// first');
  await typeAtEnd(page, ' mine');
  await expect.poll(() => textOf(page, 'gate.yarn')).toContain(' mine');
  folder.write('gate.yarn', `${gate}// theirs`);
  await button(page, 'Save').click();
  await expect(page.getByText('gate.yarn was not saved')).toBeVisible();
  expect(folder.read('gate.yarn')).toBe(`${gate}// theirs`);

  await page.reload();
  await button(page, 'Compare').click();
  expect(await downloaded(page, 'Download the other')).toBe(`${gate}// theirs`);
  await button(page, 'Keep mine').click();
  await button(page, 'Save').click();
  await expect.poll(() => folder.read('gate.yarn')).toBe(`${gate}// first mine`);
});

test('a change on disk leaves the caret where it was, with emoji before it', async ({ page, edit }) => {
  const folder = await edit({ 'a.talk': '- "😀😀 Hi"' });
  await page.goto(folder.url);
  await source(page).press('ControlOrMeta+End');
  await page.keyboard.press('ArrowLeft');
  folder.write('a.talk', '- "😀😀 Hi there"');
  await expect(source(page)).toContainText('there');
  await page.keyboard.insertText(',');
  await expect(source(page)).toContainText('Hi, there');
});

test('a file deleted on disk stays if it has unsaved work, and a missing picture is a problem', async ({
  page,
  edit,
}) => {
  const cast = JSON.stringify({ backgrounds: { here: 'here.png', gone: 'gone.png' } });
  const folder = await edit({ 'gate.yarn': gate, 'art/cast.json': cast, 'art/here.png': '' });
  await page.goto(folder.url);
  await page.getByRole('button', { name: 'Problems' }).click();
  await expect(page.getByRole('region', { name: 'Problems' }).getByRole('listitem')).toHaveText([/gone\.png/]);
  await show(page, 'gate.yarn');
  await typeAtEnd(page, '// mine');
  await expect.poll(() => textOf(page, 'gate.yarn')).toContain('// mine');
  for (const name of ['gate.yarn', 'art/cast.json']) rmSync(folder.path(name));
  await expect(button(page, 'art/cast.json')).toBeHidden();
  await button(page, 'Save').click();
  await expect.poll(() => existsSync(folder.path('gate.yarn')) && folder.read('gate.yarn')).toBe(`${gate}// mine`);
});

test("a folder's translation is checked with the story, opens as text and is saved", async ({ page, edit }) => {
  const story = { conversations: { s: { start: 'a', elements: { a: { npc: 'Hello' } } } } };
  const po = poFile('de', [['s/a', 'Hello', 'Hallo[b]']]);
  const folder = await edit({ 's.json': JSON.stringify(story), 'words/de.po': po });
  await page.goto(folder.url);
  await page.locator('.shell-problems-bar').click();
  const problem = page.locator('.shell-problems li').filter({ hasText: 'de.po' });
  await problem.getByRole('button').click();
  await expect(page.locator('.cm-activeLine')).toHaveText('msgstr "Hallo[b]"');
  await page.keyboard.press('End');
  for (const key of ['ArrowLeft', 'Backspace', 'Backspace', 'Backspace', 'ControlOrMeta+s'])
    await page.keyboard.press(key);
  await expect.poll(() => folder.read('words/de.po')).toBe(po.replace('[b]', ''));
  await expect(problem).toHaveCount(0);
});
