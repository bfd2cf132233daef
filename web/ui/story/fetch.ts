import { PalaverError, type StoryFiles } from 'palaver';

/** In milliseconds: how long a server may say nothing before the page is told. */
const patience = 8000;

type OnSlow = (error: PalaverError) => void;

/** An app's own files may come with no status, as under Capacitor. */
export const isFound = ({ ok, status }: Response): boolean => ok || status === 0;

function unavailable(url: URL | string, reason: string): PalaverError {
  return new PalaverError('story-unavailable', `The story at ${url} could not be loaded: ${reason}.`);
}

/**
 * A file is named by its URL, since its assets are found from its name. The query is left off, so that the extension
 * picks the reader, and the last segment is decoded, because it can be a conversation's key.
 */
function fileName({ origin, pathname }: URL, base: string): string {
  const site = origin === new URL(base).origin ? '' : origin;
  try {
    return site + pathname.replace(/[^/]*$/, decodeURI);
  } catch {
    // A bare percent sign is part of the name.
    return site + pathname;
  }
}

function resolve(address: string, base: string): URL {
  try {
    return new URL(address, base);
  } catch {
    throw unavailable(address, 'that is not a URL');
  }
}

function urlsByFileName(src: string, base: string): Map<string, URL> {
  const urls = new Map<string, URL>();
  for (const address of src.match(/\S+/g) ?? []) {
    const url = resolve(address, base);
    const name = fileName(url, base);
    const other = urls.get(name);
    if (other && other.href !== url.href)
      throw unavailable(url, `${other} has the same path, and paths name the files`);
    urls.set(name, url);
  }
  return urls;
}

async function fetchFile(url: URL, signal: AbortSignal, onSlow: OnSlow): Promise<ArrayBuffer> {
  const onNetworkError = (error: Error): never => {
    const fromDisk = 'browsers do not fetch files from disk, so serve the folder over HTTP';
    throw unavailable(url, url.protocol === 'file:' ? fromDisk : `the request failed (${error.message})`);
  };
  const timer = setTimeout(onSlow, patience, new PalaverError('story-slow', `Still waiting for the story at ${url}.`));
  // Revalidating means that a writer's last edit always shows.
  const response = await fetch(url, { signal, cache: 'no-cache' })
    .catch(onNetworkError)
    .finally(() => clearTimeout(timer));
  if (!isFound(response)) throw unavailable(url, `the server answered ${response.status}`);
  const bytes = await response.arrayBuffer().catch(onNetworkError);
  // Many servers answer an unknown path with their index page. No story format starts with a tag.
  if (/^\s*<[!a-z]/i.test(new TextDecoder().decode(bytes.slice(0, 256)))) {
    throw unavailable(url, 'the server sent an HTML page instead, so check the path');
  }
  return bytes;
}

/** Fetches every file that a `src` attribute lists. */
export async function fetchStory(src: string, base: string, signal: AbortSignal, onSlow: OnSlow): Promise<StoryFiles> {
  const files = [...urlsByFileName(src, base)].map(async ([name, url]) => [name, await fetchFile(url, signal, onSlow)]);
  return Object.fromEntries(await Promise.all(files));
}
