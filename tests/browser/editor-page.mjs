// To rebuild the editor alone: node -e "import('./scripts/bundle.mjs').then((m) => m.buildEditor())"

const sidebar = (page) => page.getByRole('navigation', { name: 'Story' });

/** Opens the editor on files given as text, bytes or JSON. It shows the first, at its first conversation. */
export async function openEditor(page, files = {}) {
  await page.goto('/dist/editor/');
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    ),
  }));
  if (given.length === 0) return;
  await page.getByLabel('Files to open').setInputFiles(given);
  await sidebar(page).getByRole('button', { name: given[0].name, exact: true }).waitFor();
}

/** From the empty page, makes `story.json` with the conversation `talk`, spoken by Ada. */
export async function startStory(page) {
  await page.getByRole('button', { name: 'Start a story' }).click();
}

/** Shows a conversation by its key, or a file by its name: for a speech file, its settings. */
export const show = (page, name) => sidebar(page).getByRole('button', { name, exact: true }).click();

/** A file as the editor has it now. Edits take a moment, so use `expect.poll`. */
export const textOf = (page, name) => page.evaluate((file) => window.storyFiles[file], name);
