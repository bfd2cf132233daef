import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveWithHotReload } from '../../scripts/hot-reload.mjs';
import { filesBelow } from '../../scripts/shell.mjs';
import { test as base, expect } from './fixtures.mjs';
import { openVillage } from './village-driver.mjs';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  copy: async ({}, use) => {
    const dialogue = mkdtempSync(join(tmpdir(), 'palaver-dialogue-'));
    cpSync('assets/dialogue', dialogue, { recursive: true });
    const server = await serveWithHotReload({ dialogue });
    await use({ url: server.url, file: join(dialogue, 'odo.json') });
    await server.close();
    rmSync(dialogue, { recursive: true });
  },
});

test.use({ viewport: { width: 640, height: 480 } });

/** The file as it was, with one more conversation. */
function withDraft(original, line) {
  const speech = JSON.parse(original);
  const elements = {
    first: { npc: 'First.', character: { on: { text: 'Go on', followup: 'second' } } },
    second: { npc: line, character: { on: { text: 'And then?', followup: 'third' } } },
    third: { npc: 'Third.' },
  };
  speech.conversations.draft = { start: 'first', elements };
  return JSON.stringify(speech);
}

test('a save shows mid-conversation, and a broken one leaves the old story going', async ({ page, copy }) => {
  const [line, error] = ['line', 'error'].map((part) => page.locator(`palaver-box [part~="${part}"]`));
  const original = readFileSync(copy.file, 'utf8');
  writeFileSync(copy.file, withDraft(original, 'A tpyo.'));
  await openVillage(page, copy.url);
  await page.evaluate(() => document.querySelector('palaver-box').engine.start('draft'));
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(line).toContainText('A tpyo.');

  // As editors save that never leave half a file.
  writeFileSync(`${copy.file}~`, withDraft(original, 'A typo.'));
  renameSync(`${copy.file}~`, copy.file);
  await expect(line).toContainText('A typo.');
  expect(await page.evaluate(() => game.scene.isPaused('village'))).toBe(true);

  writeFileSync(copy.file, '{\n  "conversations": oops');
  await expect(error).toContainText('odo.json:2:');
  await page.getByRole('button', { name: 'And then?' }).click();
  await expect(line).toContainText('Third.');

  writeFileSync(copy.file, withDraft(original, 'A typo.').replace('Third.', 'Mended.'));
  await expect(line).toContainText('Mended.');
  await expect(error).toBeHidden();
});

test('a village opened on a broken file starts once it is mended', async ({ page, copy }) => {
  const original = readFileSync(copy.file);
  writeFileSync(copy.file, '{');
  await page.goto(copy.url);
  await expect(page.locator('palaver-box [part~="error"]')).toContainText('odo.json:1:');
  writeFileSync(copy.file, original);
  await page.waitForFunction(() => window.game?.scene.isActive('village'));
});

test('the static site listens for no saves', () => {
  const files = filesBelow('build/site', /\.(html|js)$/);
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter((file) => readFileSync(file, 'utf8').includes('EventSource'))).toEqual([]);
});
