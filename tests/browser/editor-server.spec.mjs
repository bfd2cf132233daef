import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from './editor-folder.mjs';
import { expect } from './fixtures.mjs';

const story = (line) => JSON.stringify({ start: 'a', elements: { a: { npc: line } } });

/** Unlike `fetch`, this sends the path and the headers as they are given. */
function ask({ url }, path, { body, ...options } = {}) {
  const { hostname, port, pathname } = new URL(url);
  return new Promise((resolve, reject) => {
    const answer = async (response) =>
      resolve({
        status: response.statusCode,
        version: response.headers['palaver-version'],
        text: await text(response),
      });
    request({ hostname, port, path: path.startsWith('/') ? path : pathname + path, ...options }, answer)
      .on('error', reject)
      .end(body);
  });
}

const file = (name) => `api/file?name=${encodeURIComponent(name)}`;
const put = (folder, name, body, base = '') =>
  ask(folder, file(name), { method: 'PUT', body, headers: { 'Palaver-Version': base } });

test('it answers only its own page', async ({ edit }) => {
  const folder = await edit({ 'a.json': story('Hi') });
  const { hostname, port, origin } = new URL(folder.url);
  expect(hostname).toBe('127.0.0.1');
  const status = async (...given) => (await ask(folder, ...given)).status;
  expect(await status('api/files', { headers: { origin } })).toBe(200);
  for (const headers of [{ host: `other.test:${port}` }, { origin: 'http://other.test' }, { origin: 'null' }]) {
    expect(await status('api/files', { headers })).toBe(403);
    expect(await status(file('b.json'), { method: 'PUT', body: story('No'), headers })).toBe(403);
  }
  for (const path of ['/', '/api/files', `/${'0'.repeat(32)}/api/files`]) expect(await status(path)).toBe(403);
  expect(readdirSync(folder.path())).toEqual(['a.json']);
});

test('it touches only story files and assets inside the folder', async ({ edit }) => {
  const others = { 'package.json': '{"name":"game"}', 'game.js': 'run()', '.hidden/a.json': story('No') };
  const folder = await edit({ ...others, 'town/a.json': story('Hi'), 'art/a b.png': 'picture' });
  writeFileSync(join(folder.outside, 'out.json'), story('Outside'));
  writeFileSync(join(folder.outside, 'out.png'), 'outside');
  symlinkSync(folder.outside, folder.path('up'));
  symlinkSync(join(folder.outside, 'out.json'), folder.path('link.json'));
  symlinkSync(join(folder.outside, 'new.json'), folder.path('dangling.json'));
  symlinkSync(join(folder.outside, 'out.png'), folder.path('link.png'));
  symlinkSync(folder.path('game.js'), folder.path('script.png'));

  expect(JSON.parse((await ask(folder, 'api/files')).text).map(({ name }) => name)).toEqual(['town/a.json']);
  const outside = ['../out.json', '../new.json', 'up/out.json', 'up/new.json', 'link.json', 'dangling.json'];
  for (const name of [...Object.keys(others), ...outside, join(folder.outside, 'out.json'), '..\\out.json']) {
    expect((await ask(folder, file(name))).status, name).toBeGreaterThan(400);
    expect((await put(folder, name, story('Over'))).status, name).toBeGreaterThan(400);
    expect((await ask(folder, file(name), { method: 'DELETE' })).status, name).toBeGreaterThan(400);
  }
  expect(await ask(folder, 'folder/art/a%20b.png')).toMatchObject({ status: 200, text: 'picture' });
  for (const name of [
    'game.js',
    'package.json',
    'link.png',
    'script.png',
    'up/out.png',
    '..%2Fout.png',
    '../../out.png',
  ]) {
    expect((await ask(folder, `folder/${name}`)).status, name).toBeGreaterThan(400);
  }
  for (const [name, content] of Object.entries(others)) expect(folder.read(name)).toBe(content);
  expect(readdirSync(folder.outside)).toEqual(['out.json', 'out.png', 'story']);
  expect(readFileSync(join(folder.outside, 'out.json'), 'utf8')).toBe(story('Outside'));
});

test('a write replaces the whole file at once, and only the version that was read', async ({ edit }) => {
  const folder = await edit({ 'a.json': story('One') });
  chmodSync(folder.path('a.json'), 0o640);
  const before = statSync(folder.path('a.json'));
  const { version } = await ask(folder, file('a.json'));
  expect((await put(folder, 'a.json', '{ broken', version)).status).toBe(200);
  for (const stale of [version, '']) expect((await put(folder, 'a.json', story('Three'), stale)).status).toBe(409);
  const after = statSync(folder.path('a.json'));
  expect([folder.read('a.json'), after.mode, after.ino === before.ino]).toEqual(['{ broken', before.mode, false]);
  expect(readdirSync(folder.path())).toEqual(['a.json']);
  const tooLong = { method: 'PUT', headers: { 'Content-Length': 65 * 1024 * 1024 } };
  expect((await ask(folder, file('b.json'), tooLong)).status).toBe(413);
});

test("a picture's script does not run", async ({ edit, page }) => {
  const script = '<script>document.documentElement.id = "ran"</script>';
  const folder = await edit({ 'a.svg': `<svg xmlns="http://www.w3.org/2000/svg" id="still">${script}</svg>` });
  await page.goto(`${folder.url}folder/a.svg`);
  expect(await page.evaluate(() => [document.documentElement.id, origin])).toEqual(['still', 'null']);
});
