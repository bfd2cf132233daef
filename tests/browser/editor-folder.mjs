import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base } from './fixtures.mjs';

/** Runs `palaver edit` on a new folder of files. `outside` is the folder that holds that one. */
export async function editFolder(files) {
  const outside = mkdtempSync(join(tmpdir(), 'palaver-edit-'));
  const path = (name = '') => join(outside, 'story', name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  mkdirSync(path());
  for (const [name, content] of Object.entries(files)) write(name, content);
  let child;
  const folder = {
    outside,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    async start(port = '0') {
      child = spawn(process.execPath, ['dist/cli.js', 'edit', path(), '--port', port, '--json']);
      folder.url = JSON.parse((await once(child.stdout, 'data'))[0]).url;
    },
    stop: async () => child.kill() && once(child, 'exit'),
    async dispose() {
      await folder.stop();
      rmSync(outside, { recursive: true });
    },
  };
  await folder.start();
  return folder;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  edit: async ({}, use) => {
    let folder;
    await use(async (files) => {
      folder = await editFolder(files);
      return folder;
    });
    await folder?.dispose();
  },
});
