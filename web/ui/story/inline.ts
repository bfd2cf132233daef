// Story files that are written into the page, as children of the box.
import { PalaverError, type StoryFiles } from 'palaver';

function malformed(reason: string): PalaverError {
  return new PalaverError('story-unavailable', `An inline story could not be loaded: ${reason}.`);
}

function contentOf({ text, dataset: { name, encoding } }: HTMLScriptElement): string | Uint8Array {
  // As in <pre>, a line break straight after the tag is the page's layout.
  if (encoding === undefined) return text.replace(/^\n/, '');
  if (encoding !== 'base64') throw malformed(`the data-encoding of "${name}" must be "base64", or be left out`);
  try {
    return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  } catch {
    throw malformed(`"${name}" is not valid base64`);
  }
}

/** The parser connects a box before it has read the box's children. */
function childrenParsed(box: HTMLElement): Promise<unknown> | undefined {
  const page = box.ownerDocument;
  if (page.readyState !== 'loading' || box.nextSibling) return;
  return new Promise((resolve) => page.addEventListener('readystatechange', resolve, { once: true }));
}

/** The files that were fetched, and then the box's own. */
export async function withInlineFiles(box: HTMLElement, fetched: StoryFiles): Promise<StoryFiles> {
  await childrenParsed(box);
  const files = new Map(Object.entries(fetched));
  for (const script of box.querySelectorAll<HTMLScriptElement>(':scope > script[type="text/palaver" i]')) {
    const { name } = script.dataset;
    if (!name) throw malformed('its <script> needs a file name, such as data-name="speech.json"');
    if (files.has(name)) throw malformed(`two files are named "${name}"`);
    files.set(name, contentOf(script));
  }
  return Object.fromEntries(files);
}
