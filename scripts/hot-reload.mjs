// Only `npm start` serves this. The static site has no trace of it.
import { readFileSync, watch } from 'node:fs';
import { join, resolve } from 'node:path';
import { serve, serveFolder } from './serve.mjs';
import { root } from './shell.mjs';

// An editor's save is often several writes, and the file is cut off between them.
const settleMilliseconds = 60;
const client = `<script type="module">
  const saves = new EventSource('/saves/');
  saves.onmessage = () => document.querySelector('palaver-box').reload();
</script>`;

/**
 * Serves the built site with its dialogue straight from the source folder, and has open pages reload it on each save.
 * @param {{ dialogue?: string, port?: number }} [options] If the port is taken, any free one is used.
 */
export async function serveWithHotReload({ dialogue = 'assets/dialogue', port = 0 } = {}) {
  /** @type {Set<import('node:http').ServerResponse>} */
  const pages = new Set();
  /** @param {import('node:http').ServerResponse} page */
  const askToReload = (page) => page.write('data: reload\n\n');

  const site = serveFolder('build/site');
  /** @type {Parameters<typeof serve>[0]} */
  const mounts = {
    '/saves': (_request, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      pages.add(response.on('close', () => pages.delete(response)));
      // A file may have been saved while the page was not listening.
      askToReload(response);
    },
    '/assets/dialogue': dialogue,
    '': (request, response) => {
      if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) return site(request, response);
      const page = readFileSync(join(root, 'build/site/index.html'), 'utf8');
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(page.replace('</body>', `${client}</body>`));
    },
  };
  const server = await serve(mounts, port).catch(() => serve(mounts));

  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  // The folder is watched, not its files, as many editors save by putting a new file in the old one's place.
  const watcher = watch(resolve(root, dialogue), () => {
    clearTimeout(timer);
    timer = setTimeout(() => pages.forEach(askToReload), settleMilliseconds);
  });
  return {
    url: server.url,
    close() {
      watcher.close();
      clearTimeout(timer);
      return server.close();
    },
  };
}
