import { history, isolateHistory, redo, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { openText, savedText, splicesOf } from '../../web/editor/script/saved-text.ts';
import { spliced } from '../../web/editor/splice.ts';
import { openEditor, show, textOf } from './editor-page.mjs';
import { ferry, panesOf, violations } from './editor-play-page.mjs';
import { expect, test } from './fixtures.mjs';

test.use({ viewport: { width: 1600, height: 900 }, reducedMotion: 'reduce' });

const tokens = (page, kind) => page.locator(`.token-${kind}`);

test('each format is coloured, with its markup and expressions', async ({ page }) => {
  await openEditor(page, {
    'ferry.yarn': ferry,
    'mill.talk': 'speakers %w(Ida)\nIda; says "[Lie] [wave]Hi[/wave] {$gold}" # why\n',
    'quay.scene': '{\n0: { "line": "Two\nlines [i]{$gold}[/i]" }\n}',
  });
  await expect(tokens(page, 'markup')).toHaveText(['[b]', '[/b]']);
  await expect(tokens(page, 'who').first()).toHaveText('Ferryman:');
  await expect(tokens(page, 'call')).toHaveText(['<<ring', 'has_item']);
  await show(page, 'mill.talk');
  await expect(tokens(page, 'markup')).toHaveText(['[wave]', '[/wave]']);
  await expect(tokens(page, 'note')).toHaveText(['# why']);
  await show(page, 'quay.scene');
  await expect(tokens(page, 'markup')).toHaveText(['[i]', '[/i]']);
  await expect(tokens(page, 'story')).toHaveText(['$gold']);
});

test('an edit keeps a byte-order mark and mixed line endings', async ({ page }) => {
  const file = '\uFEFFspeakers %w(A)\r\nA;\n- "one"\r\n- "two"\r- "three"\r\n';
  await openEditor(page, { 'a.talk': file });
  await panesOf(page).goToLine(3);
  await page.keyboard.type(' #x\n#y');
  await expect.poll(() => textOf(page, 'a.talk')).toBe(file.replace('"one"', '"one" #x\r\n#y'));
});

test('mixed line endings outlive replacing all, and deleting then undoing', async ({ page }) => {
  const file = '\uFEFF- "cat"\r\n- "two"\n- "three"\r- "four"\r\n- "cat"\n';
  const replaced = file.replaceAll('cat', 'horse');
  await openEditor(page, { 'a.talk': file });
  const { text } = panesOf(page);
  await text.press('Control+f');
  await page.keyboard.type('cat');
  await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('horse');
  await page.getByRole('button', { name: 'replace all' }).click();
  await expect.poll(() => textOf(page, 'a.talk')).toBe(replaced);
  await text.press('Control+a');
  await text.press('Delete');
  await expect.poll(() => textOf(page, 'a.talk')).toBe('\uFEFF');
  await text.press('Control+z');
  await expect.poll(() => textOf(page, 'a.talk')).toBe(replaced);
});

test('typing in the source goes on from an undo made outside it', async ({ page }) => {
  const file = JSON.stringify({ conversations: { a: { elements: { 1: { npc: 'Hi' } } } } });
  await openEditor(page, { 'a.json': file });
  await page.getByRole('button', { name: 'Source' }).click();
  const { text } = panesOf(page);
  await text.press('Control+End');
  await page.keyboard.insertText(' // one');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(text).toHaveText(file);
  await text.press('Control+End');
  await page.keyboard.type(' // two');
  await expect.poll(() => textOf(page, 'a.json')).toBe(`${file} // two`);
});

test('line endings follow any edits, and come back with undo and redo', () => {
  const file = fc.array(fc.constantFrom('a', 'bc', '\n', '\r\n', '\rd'), { maxLength: 20 });
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', 'x', 'x\ny'));
  const property = fc.property(file, fc.array(edit), (pieces, edits) => {
    const { doc, extension } = openText(`\uFEFF${pieces.join('')}`);
    const editor = { state: EditorState.create({ doc, extensions: [extension, history()] }) };
    editor.dispatch = ({ changes, startState, state }) => {
      expect(spliced(savedText(startState), splicesOf(changes, startState, state))).toBe(savedText(state));
      editor.state = state;
    };
    const texts = [savedText(editor.state)];
    const units = pieces.join('').match(/\r\n|./gs) ?? [];
    for (const [at, length, insert] of edits) {
      const from = at % (units.length + 1);
      const to = Math.min(from + length, units.length);
      if (from === to && !insert) continue;
      editor.dispatch(editor.state.update({ changes: { from, to, insert }, annotations: isolateHistory.of('full') }));
      const typed = savedText(editor.state).slice(1 + units.slice(0, from).join('').length);
      units.splice(from, to - from, ...(insert.length > 1 ? ['x', /[\r\n]+/.exec(typed)[0], 'y'] : insert));
      texts.push(`\uFEFF${units.join('')}`);
      expect(savedText(editor.state)).toBe(texts.at(-1));
    }
    for (const text of texts.toReversed().slice(1)) expect(undo(editor) && savedText(editor.state)).toBe(text);
    for (const text of texts.slice(1)) expect(redo(editor) && savedText(editor.state)).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test('an error is marked as it is typed, after an emoji too, and goes when it is mended', async ({ page }) => {
  await openEditor(page, { 'a.talk': 'speakers %w(Ida)\nIda;\n- "😀😀"' });
  await panesOf(page).goToLine(3);
  await page.keyboard.insertText('; Idda;');
  await expect(page.locator('.cm-lintRange-error')).toHaveText(['Idda']);
  await page.keyboard.press('F8');
  await expect(page.locator('.cm-diagnostic')).toContainText('Ida');
  await page.keyboard.type('Ida');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
});

test('known names are offered, text is replaced, and Tab leaves', async ({ page }) => {
  await openEditor(page, { 'ferry.yarn': ferry });
  const { goToLine, text, box } = panesOf(page);
  await box('Suit yourself').waitFor();
  await goToLine(4);
  await page.keyboard.type(' {$g');
  await page.getByRole('option', { name: 'gold' }).click();
  await expect(text).toContainText('face! {$gold');
  await page.keyboard.press('Control+f');
  await page.keyboard.type('Suit');
  await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('Please');
  await page.getByRole('button', { name: 'replace all' }).click();
  await expect(text).toContainText('Please yourself');
  await text.focus();
  await page.keyboard.press('Tab');
  await expect(text).not.toBeFocused();
});

test('undo outlives a visit to another file', async ({ page }) => {
  await openEditor(page, { 'ferry.yarn': ferry, 'b.talk': '- "b"' });
  const { goToLine, text } = panesOf(page);
  await goToLine(4);
  // In one piece, as keys that come half a second apart are undone separately.
  await page.keyboard.insertText(' Oh.');
  await show(page, 'b.talk');
  await expect(text).toHaveText('- "b"');
  await show(page, 'ferry.yarn');
  await page.getByRole('button', { name: 'Undo typing' }).click();
  await expect.poll(() => textOf(page, 'ferry.yarn')).toBe(ferry);
});

test('the map jumps to the source, follows the caret and lights what plays', async ({ page }) => {
  await openEditor(page, { 'ferry.yarn': ferry });
  const { box, goToLine, line, text } = panesOf(page);
  await box('Ten gold').click();
  await expect(text).toBeFocused();
  await expect(page.locator('.cm-activeLine')).toContainText('Ten gold');
  await goToLine(9);
  await expect(box('Mind the step')).toHaveAttribute('aria-current', 'true');
  await page.getByRole('button', { name: 'Play from line 9' }).click();
  await expect(line).toHaveText('Mind the step.');
  await expect(page.locator('.map-box[data-playing=true]')).toContainText('Mind the step.');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page, '.script-pane')).toEqual([]);
  }
});

test('a long file is mapped a stretch at a time', async ({ page }) => {
  const nodes = Array.from({ length: 3000 }, (_, n) => `title: N${n}\n---\nLine ${n}.\n<<jump N${n + 1}>>\n===\n`);
  await openEditor(page, { 'long.yarn': `${nodes.join('')}title: N3000\n---\nThe end.\n===\n` });
  const { box, text } = panesOf(page);
  await text.focus();
  await page.keyboard.press('Control+End');
  await expect(box('The end.')).toBeInViewport();
  expect(await page.locator('.map-box').count()).toBeLessThanOrEqual(70);
});
