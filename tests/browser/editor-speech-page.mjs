import { openEditor, textOf } from './editor-page.mjs';

export const card = (page, words) => page.getByRole('article', { name: words });
export const inspector = (page) => page.getByRole('region', { name: 'Inspector' });
export const field = (page, label) => inspector(page).getByLabel(label, { exact: true });
export const select = (page, words) => card(page, words).locator('header').click();
export const written = async (page, name = 'inn.json') => JSON.parse(await textOf(page, name));

/** Types text, and presses what is in angle brackets, without waiting for the editor in between. */
export async function keys(page, script) {
  for (const [index, piece] of script.split(/<([\w+]+)>/).entries()) {
    await (index % 2 ? page.keyboard.press(piece) : page.keyboard.type(piece));
  }
}

export const inn = {
  name: 'Ada',
  start: 'hello',
  variables: { gold: 3 },
  elements: {
    hello: {
      npc: 'Hello.',
      character: { room: { text: 'A room?', followup: 'full' }, bye: { text: 'Bye.' } },
    },
    full: { npc: 'We are full.' },
  },
};

export async function openInn(page, content = inn) {
  await page.setViewportSize({ width: 1600, height: 900 });
  await openEditor(page, { 'inn.json': content });
  await page.locator('.speech-conversation:not(.opening)').waitFor();
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}
