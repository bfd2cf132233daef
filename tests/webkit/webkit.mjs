// Drives WebKitGTK over WebDriver. Playwright's own WebKit is a download that is not to be had everywhere.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { PNG } from 'pngjs';
import { test as base, expect } from '../browser/fixtures.mjs';

export { expect };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const keyCodes = { Enter: '\uE007', Escape: '\uE00C', Tab: '\uE004', ArrowDown: '\uE015' };

function browserAt(send, site) {
  const act = (source) => send('POST', '/actions', { actions: [{ id: source.type, ...source }] });
  /** Runs a function in the page, where `part(name)` finds a part of the box. */
  const run = (work, ...args) =>
    send('POST', '/execute/sync', {
      script: `const box = document.querySelector('palaver-box');
        const part = (name) => box.shadowRoot.querySelector('[part~=' + name + ']');
        return (${work})(...arguments);`,
      args,
    });
  return {
    run,
    async open(path) {
      await send('POST', '/url', { url: new URL(path, site).href });
      await run(() => box.ready);
      // The driver waits for the next paint before it takes a screenshot, so one pixel never stands still.
      await run(() => {
        const pixel = document.documentElement.appendChild(document.createElement('div'));
        pixel.style = 'position: fixed; inset: 0 auto auto 0; width: 1px; height: 1px';
        pixel.animate({ backgroundColor: ['black', 'white'] }, { duration: 1000, iterations: Infinity });
      });
    },
    text: (name) => run((name) => (part(name)?.offsetParent ? part(name).textContent : null), name),
    press: (key) =>
      act({ type: 'key', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: keyCodes[key] ?? key })) }),
    /** Clicks what a function of the page returns. */
    async click(find) {
      const origin = await run(find);
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await act({ type: 'pointer', actions: [{ type: 'pointerMove', origin, x: 0, y: 0 }, ...presses] });
    },
    async screenshot() {
      const body = Buffer.from(await send('GET', '/screenshot'), 'base64');
      await base.info().attach('screenshot', { body, contentType: 'image/png' });
      return PNG.sync.read(body);
    },
  };
}

export const test = base.extend({
  webKit: [
    async ({ server }, use) => {
      const port = await freePort();
      const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], {
        env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
        stdio: 'ignore',
        detached: true,
      });
      async function request(method, path, body) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
        return value;
      }
      try {
        await expect(() => request('GET', '/status')).toPass();
        const { sessionId } = await request('POST', '/session', { capabilities: {} });
        const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
        await use(browserAt(send, server.url));
        await send('DELETE', '');
      } finally {
        process.kill(-driver.pid);
      }
    },
    { scope: 'worker' },
  ],
});
