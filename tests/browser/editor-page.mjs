// To rebuild the editor alone: node -e "import('./scripts/bundle.mjs').then((m) => m.buildEditor())"

const sidebar = (page) => page.getByRole('navigation', { name: 'Story' });

/** Opens the editor on files given as text, bytes or JSON. It shows the first, at its first conversation. */
export async function openEditor(page, files = {}) {
  await page.goto('/dist/editor/');
  await page.getByRole('banner').waitFor();
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    ),
  }));
  if (given.length === 0) return;
  await page.getByLabel('Files to open').setInputFiles(given);
  await page.waitForURL(/#file=/);
  await page.locator('[data-safety=kept]').waitFor({ state: 'attached' });
}

/** From the empty page, makes `story.json` with the conversation `talk`, spoken by Ada. */
export async function startStory(page) {
  await page.getByRole('button', { name: 'Start a story' }).click();
}

/** Shows a conversation by its key, or a file by its name: for a speech file, its settings. */
export async function show(page, name) {
  const toggle = page.getByRole('button', { name: 'Sidebar' });
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  await sidebar(page).getByRole('button', { name, exact: true }).click();
}

/** Runs in the page. */
function readDrafts() {
  const { folder } = document.getElementById('editor').dataset;
  const opening = indexedDB.open(folder ? `palaver-editor:${decodeURIComponent(folder)}` : 'palaver-editor');
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      opening.result.transaction('drafts').objectStore('drafts').getAll().onsuccess = ({ target }) =>
        resolve(target.result);
      opening.result.close();
    };
  });
}

export const draftsOf = (page) => page.evaluate(readDrafts);

/** A file's draft in the browser's store. Edits take a moment to get there, so use `expect.poll`. */
export const textOf = async (page, name) => (await draftsOf(page)).find((draft) => draft.name === name)?.text;
