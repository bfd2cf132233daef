import { AxeBuilder } from '@axe-core/playwright';
import { show, textOf } from './editor-page.mjs';
import { card, drag, field, inn, inspector, keys, openInn, select, written } from './editor-speech-page.mjs';
import { expect, test } from './fixtures.mjs';

const elements = async (page) => (await written(page)).elements;
const lines = async (page) => Object.values(await elements(page)).map(({ npc }) => npc);
const place = (page, words) => card(page, words).evaluate(({ parentElement }) => parentElement.style.transform);

test('typing in the middle of a line changes that alone, and undoes as one', async ({ page }) => {
  const text = `// The inn.\n${JSON.stringify(inn, null, '\t')}\n`;
  await openInn(page, text);
  await select(page, 'We are full');
  expect(await textOf(page, 'inn.json')).toBe(text);
  await keys(page, '<Enter>');
  await expect(card(page, 'We are full').getByLabel('Line')).toBeFocused();
  await keys(page, `${'<ArrowLeft>'.repeat(5)}very, `);
  await expect(card(page, 'We are very, full')).toBeVisible();
  await keys(page, 'very ');
  await expect.poll(() => textOf(page, 'inn.json')).toBe(text.replace('are full', 'are very, very full'));
  await keys(page, '<Control+z>');
  await expect(card(page, 'We are full').getByLabel('Line')).toHaveValue('We are full.');
  await expect.poll(() => textOf(page, 'inn.json')).toBe(text);
  await keys(page, '<Control+Shift+z>');
  await expect(card(page, 'We are very, very full')).toBeVisible();
});

test('responses are added, reordered, unlinked and deleted by keys, and the other cards stay put', async ({ page }) => {
  await openInn(page);
  const responses = async () => Object.values((await elements(page)).hello.character);
  await card(page, 'Hello').getByLabel('Line').click();
  const before = await place(page, 'We are full');
  await keys(page, '<Control+Enter>Ale?<Alt+ArrowUp><Enter>Café’s shut.');
  await expect.poll(() => lines(page)).toEqual(['Hello.', 'We are full.', 'Café’s shut.']);
  expect((await responses()).map(({ text }) => text)).toEqual(['A room?', 'Ale?', 'Bye.']);
  expect(await place(page, 'We are full')).toBe(before);

  // The followup goes with its response, since nothing was written in it.
  await keys(page, '<Escape><ArrowLeft><Control+Enter><Backspace><ArrowUp><ArrowUp><Control+Shift+l>');
  await expect.poll(async () => (await responses())[0]).toEqual({ text: 'A room?' });
  expect([(await responses()).length, (await lines(page)).length]).toEqual([3, 3]);
});

test('dragging moves a card, links back, and makes an element in empty space', async ({ page }) => {
  await openInn(page);
  const tidy = await place(page, 'We are full');
  const hello = await card(page, 'Hello').boundingBox();
  await drag(page, card(page, 'We are full').locator('header'), { x: hello.x + 520, y: hello.y - 150 });
  await expect.poll(async () => (await elements(page)).full.position).toHaveLength(2);
  await drag(page, card(page, 'We are full').locator('.source'), { x: hello.x + 100, y: hello.y + 50 });
  await expect(card(page, 'We are full').getByRole('button', { name: 'Back to Hello.' })).toBeVisible();
  await drag(page, card(page, 'Hello').locator('.source').last(), { x: hello.x + 400, y: hello.y + 250 });
  await keys(page, 'Farewell.');
  await expect.poll(() => lines(page)).toContain('Farewell.');
  const { hello: first, full, ...rest } = await elements(page);
  expect([first.position, full.followup]).toEqual([undefined, 'hello']);
  expect(rest).toEqual({ [first.character.bye.followup]: { npc: 'Farewell.', position: expect.any(Array) } });

  await openInn(page, await textOf(page, 'inn.json'));
  expect(await place(page, 'We are full')).toBe(`translate(${full.position[0]}px, ${full.position[1]}px)`);
  await page.getByRole('button', { name: 'Tidy up' }).click();
  await expect.poll(() => textOf(page, 'inn.json')).not.toContain('position');
  await expect.poll(async () => (await place(page, 'We are full')).split(',')[0]).toBe(tidy.split(',')[0]);
});

test('a selection is duplicated, copied and pasted, and deleting shows what leads there', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openInn(page);
  await select(page, 'We are full');
  await keys(page, '<Delete>');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'A room?' })).toBeVisible();
  await keys(page, '<Escape><Shift+ArrowLeft><Control+d>');
  await expect.poll(() => lines(page)).toEqual(['Hello.', 'We are full.', 'Hello.', 'We are full.']);
  const [, , [, copy], [copyOfFull]] = Object.entries(await elements(page));
  expect(Object.values(copy.character)[0].followup).toBe(copyOfFull);

  await expect(page.locator('article:focus')).not.toHaveAttribute('data-element', 'hello');
  await keys(page, '<Control+x>');
  await expect.poll(() => lines(page)).toHaveLength(2);
  await expect(page.getByRole('region', { name: 'Graph' })).toBeFocused();
  await keys(page, '<Control+v>');
  await expect.poll(() => lines(page)).toHaveLength(4);
  await keys(page, '<Home><ArrowRight><Delete><Enter>');
  await expect.poll(async () => (await elements(page)).hello.character.room).toEqual({ text: 'A room?' });
});

test('forms change only their own keys, and cannot type over what they cannot show', async ({ page }) => {
  const full = { npc: 'We are full.', mood: { kept: 1 }, if: { odd: true }, set: '$gold = 1', stage: { fade: 'in' } };
  await openInn(page, { ...inn, elements: { ...inn.elements, full } });
  await select(page, 'We are full');
  await expect(inspector(page).getByText('{"odd":true}')).toBeVisible();
  await expect(field(page, 'Condition')).toHaveCount(0);
  await field(page, 'Set 2').pressSequentially('$g');
  expect(await field(page, 'Set 2').evaluate(({ list }) => [...list.options].map(({ value }) => value))).toEqual([
    '$gold',
  ]);
  await keys(page, 'old += 2');
  await field(page, 'Only once').check();
  await inspector(page).getByRole('combobox', { name: 'Fade' }).selectOption('None');
  await inspector(page).getByRole('button', { name: 'Time limit' }).click();
  await field(page, 'Seconds').pressSequentially('1.05');
  await expect
    .poll(async () => (await elements(page)).full)
    .toEqual({ ...full, set: ['$gold = 1', '$gold += 2'], once: true, stage: undefined, timeout: 1.05 });

  await inspector(page).getByRole('button', { name: 'Group' }).click();
  await inspector(page).getByRole('button', { name: 'Add a member' }).click();
  await keys(page, 'Very full.');
  await expect.poll(async () => Object.values((await elements(page)).full.from ?? {})).toEqual([{ npc: 'Very full.' }]);
  expect(await lines(page)).toHaveLength(2);
});

test("the file's settings declare variables, characters and barks", async ({ page }) => {
  await openInn(page);
  await show(page, 'inn.json');
  const add = async (noun, name) => {
    await page.getByLabel(`New ${noun}`).fill(name);
    await keys(page, '<Enter>');
    return page.getByRole('group', { name: `${noun} ${name}` });
  };
  await (await add('variable', 'hero')).getByLabel('Type').selectOption('Text');
  await page.getByRole('group', { name: 'variable hero' }).getByLabel('Starts as').fill('Kit');
  await (await add('character', 'ada')).getByLabel('Colour').fill('teal');
  await add('action', 'bow');
  await add('NPC', 'inn');
  await (await add('bark', 'idle')).getByLabel('Line 1').pressSequentially('Hm.');
  await expect
    .poll(() => written(page))
    .toEqual({
      ...inn,
      variables: { gold: 3, hero: 'Kit' },
      characters: { ada: { color: 'teal' } },
      actions: { bow: {} },
      npcs: { inn: { barks: { idle: ['Hm.'] } } },
    });
  expect((await new AxeBuilder({ page }).include('.speech-pane').analyze()).violations).toEqual([]);
});

test('each kind of link shows, and the graph and its dialog are accessible', async ({ page }) => {
  const full = { npc: 'We are full.', if: '$gold > 1', else: 'gone', call: 'yard', branch: [{ followup: 'hello' }] };
  const yard = { start: 'a', elements: { a: { npc: 'Mind the goat.' } } };
  await openInn(page, { ...inn, elements: { ...inn.elements, full }, conversations: { yard } });
  const violations = async () => (await new AxeBuilder({ page }).include('.speech-pane').analyze()).violations;
  await select(page, 'We are full');
  await expect(card(page, 'We are full')).toContainText('to mend');
  expect(await violations()).toEqual([]);
  await page.getByRole('button', { name: 'Relink: No element “gone”' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await violations()).toEqual([]);
  await keys(page, 'hello<Enter>');
  await expect(page.locator('.speech-link.kind-else')).toHaveCount(1);
  await expect(page.locator('.speech-link.kind-branch')).toHaveCount(1);
  await page.getByRole('button', { name: 'Open yard' }).click();
  await expect(card(page, 'Mind the goat')).toBeVisible();
});

test('of 500 elements, only those in view are drawn', async ({ page }) => {
  const chain = Array.from({ length: 500 }, (_, i) => [`e${i}`, { npc: `Line ${i}.`, followup: `e${(i + 1) % 500}` }]);
  await openInn(page, { start: 'e0', elements: Object.fromEntries(chain) });
  await expect(card(page, 'Line 0.')).toBeVisible();
  expect(await page.getByRole('article').count()).toBeLessThan(10);
});
