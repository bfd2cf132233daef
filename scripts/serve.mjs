import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import sirv from 'sirv';
import { root } from './shell.mjs';

/** @param {string} folder */
export const serveFolder = (folder) => sirv(resolve(root, folder), { dev: true });

/**
 * Serves folders on the loopback address.
 * @param {Record<string, string | import('node:http').RequestListener>} mounts A folder or a handler for each path
 *   prefix. The first that matches answers, and `''` matches everything.
 * @param {number} [port] By default, any free one.
 * @returns {Promise<{ url: string, close: () => Promise<unknown> }>}
 */
export async function serve(mounts, port = 0) {
  const routes = Object.entries(mounts).map(([prefix, target]) => ({
    prefix,
    handle: typeof target === 'string' ? serveFolder(target) : target,
  }));
  const server = createServer((request, response) => {
    const route = routes.find(({ prefix }) => request.url?.startsWith(`${prefix}/`));
    if (!route) return void response.writeHead(404).end();
    request.url = request.url?.slice(route.prefix.length);
    route.handle(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}
