import AxeBuilder from '@axe-core/playwright';
import { openEditor, show, startStory, textOf } from './editor-page.mjs';
import { expect, test } from './fixtures.mjs';

const inn = {
  variables: { gold: 0 },
  conversations: {
    inn: {
      name: 'Odo',
      start: 'b',
      elements: {
        a: { npc: 'Soup is on.', jump: 'cellar' },
        b: { npc: 'Hungry?', character: { yes: { text: 'Yes', followup: 'a' }, no: { text: 'No' } } },
      },
    },
    cellar: { start: 'a', elements: { a: { npc: 'Mind the <b>barrels</b>.' } } },
  },
};
const gate = 'title: gate\n---\nGuard: No barrels past here.\n<<jump cellar>>\n===\n';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page) => page.getByRole('main').getByRole('heading').first();
const written = async (page, name) => JSON.parse((await textOf(page, name)) || '{}');
const keys = async (page, name) => Object.keys((await written(page, name)).conversations ?? {});

async function rowAction(page, row, action) {
  await button(page, row).focus();
  await button(page, `${action} ${row}`).press('Enter');
}

test('files and conversations are made from an empty page, and each format starts with no problem', {
  tag: '@firefox',
}, async ({ page }) => {
  await openEditor(page);
  await startStory(page);
  await button(page, 'New conversation').click();
  await page.keyboard.type('talk');
  await expect(page.getByRole('dialog')).toContainText('already a conversation called talk');
  await page.keyboard.type('-2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Bea\n');
  await expect.poll(() => keys(page, 'story.json')).toEqual(['talk', 'talk-2']);
  expect((await written(page, 'story.json')).conversations['talk-2'].name).toBe('Bea');
  await page.reload();
  await expect(heading(page)).toContainText('talk-2');
  for (const name of ['1 north gate.yarn', 'dawn.talk', 'smith']) {
    await button(page, 'New file').click();
    await page.keyboard.type(`${name}\n`);
    await expect(heading(page)).toContainText(name);
  }
  await expect.poll(() => keys(page, 'smith.json')).toEqual(['smith']);
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(/Playtest reached \d+ of 5/);
});

for (const [shape, file] of Object.entries({
  'one of several': inn,
  'a whole file': { variables: inn.variables, ...inn.conversations.inn },
})) {
  test(`a conversation that is ${shape} is duplicated with new keys, and deleted`, async ({ page }) => {
    await openEditor(page, { 'inn.json': file });
    const before = await textOf(page, 'inn.json');
    await rowAction(page, 'inn', 'Duplicate');
    await page.keyboard.press('Enter');
    await expect(heading(page)).toContainText('inn-2');
    const copy = async () => (await written(page, 'inn.json')).conversations?.['inn-2'];
    await expect.poll(async () => (await copy())?.start).toMatch(/^\d{13}$/);
    const { start, elements, ...rest } = await copy();
    expect(rest).toEqual({ name: 'Odo' });
    expect(elements[Object.values(elements[start].character)[0].followup].npc).toBe('Soup is on.');
    await button(page, 'Undo').click();
    await expect.poll(() => textOf(page, 'inn.json')).toBe(before);
    await rowAction(page, 'inn', 'Delete');
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect.poll(() => textOf(page, 'inn.json')).not.toContain('Odo');
    expect((await written(page, 'inn.json')).variables).toEqual({ gold: 0 });
  });
}

test('deleting shows what points there, and undoes by keyboard', async ({ page }) => {
  await openEditor(page, { 'inn.json': inn, 'gate.yarn': gate });
  await rowAction(page, 'cellar', 'Delete');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/inn.json › inn/, /gate.yarn:4/]);
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('2 errors');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => keys(page, 'inn.json')).toEqual(['inn', 'cellar']);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect.poll(() => keys(page, 'inn.json')).toEqual(['inn']);
});

test('deleting does not list the jumps to a conversation with a longer key', async ({ page }) => {
  const door = 'title: cellar_door\n---\n<<jump cellar_door>>\n<<jump cellar>>\n===\n';
  await openEditor(page, { 'inn.json': inn, 'door.yarn': door });
  await rowAction(page, 'cellar', 'Delete');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/inn.json › inn/, /door.yarn:4/]);
});

test('search puts the caret on the word, with emoji before it', async ({ page }) => {
  await openEditor(page, { 'a.talk': '- "😀😀 barrels"\n' });
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('barrels\n');
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.keyboard.insertText('old ');
  await expect.poll(() => textOf(page, 'a.talk')).toContain('😀 old barrels');
});

test('search covers speech files and scripts', async ({ page }) => {
  await openEditor(page, { 'inn.json': inn, 'gate.yarn': gate });
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('BARRELS');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveText([/gate.yarn:3/, /Mind the <b>barrels<\/b>/]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('cellar');
});

test('broken JSON, acts and scenes open as text, and mended JSON has its graph again', async ({ page }) => {
  const act = '// An act.\r\n[{ "text": "Hi" }]';
  await openEditor(page, {
    'inn.json': JSON.stringify(inn).slice(0, -1),
    'act.json': act,
    'scene.json': { 0: { line: 'Hi' } },
  });
  await expect(button(page, 'Graph')).toBeDisabled();
  await page.locator('.cm-content').press('ControlOrMeta+End');
  await page.keyboard.insertText('}');
  await expect(button(page, 'cellar')).toBeVisible();
  await expect(page.locator('.cm-content')).toBeFocused();
  for (const name of ['act.json', 'scene.json']) {
    await show(page, name);
    await expect(page.locator('.cm-content')).toContainText('"Hi"');
    await expect(button(page, 'Source')).toBeHidden();
  }
});

test('a problem leads to its place, and replays its path', async ({ page }) => {
  const trap = {
    start: 'a',
    elements: {
      a: { npc: 'Come in.', character: { in: { text: 'In', followup: 'b' }, out: { text: 'Out' } } },
      b: { npc: 'No way out.', character: { again: { text: 'Again', followup: 'b' } } },
    },
  };
  await openEditor(page, { 'inn.json': inn, 'trap.json': trap });
  await page.getByRole('button', { name: 'Problems' }).click();
  await page.getByRole('button', { name: 'trap.json › trap' }).click();
  await expect(heading(page)).toContainText('trap');
  await button(page, 'Replay').click();
  await expect(page.getByRole('complementary', { name: 'Play' })).toContainText('No way out.');
});

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 375, height: 667 }],
]) {
  test(`the shell is accessible and fits, ${colorScheme} at ${viewport.width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    async function expectSound() {
      expect((await new AxeBuilder({ page }).exclude('.shell-pane').analyze()).violations).toEqual([]);
      expect(await page.getByRole('banner').evaluate(({ scrollWidth }) => scrollWidth)).toBe(viewport.width);
    }
    await openEditor(page);
    await expectSound();
    await openEditor(page, { 'inn.json': inn, 'bad.yarn': 'title' });
    await page.getByRole('button', { name: /Problems.*error/ }).click();
    if (viewport.width < 800) await button(page, 'Sidebar').click();
    await expectSound();
    for (const key of ['?', 'ControlOrMeta+k']) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectSound();
      await page.keyboard.press('Escape');
    }
  });
}
