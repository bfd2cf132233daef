// A project outside the checkout, as a game that uses Palaver would be.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { root } from '../../scripts/shell.mjs';

/** What app/talk.js returns. */
export const transcript = ['Crossing?', 'How much?', 'More than you have.'];

export function makeProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'palaver-')));
  cpSync(join(root, 'tests/package/app'), folder, { recursive: true });
  return folder;
}

/** Resolves to what the program printed. The `npm run` that started the tests must not pass on where its project is. */
export async function output(program, args, { cwd = root, env, input = '' } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_)/.test(name));
  const running = promisify(execFile)(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  running.child.stdin.end(input || undefined);
  try {
    return (await running).stdout;
  } catch (failure) {
    throw new Error(`${failure.message}\n${failure.stdout}`);
  }
}

export async function playInNode(cwd, env) {
  expect(JSON.parse(await output('node', ['node.js'], { cwd, env }))).toEqual(transcript);
}

export async function playWithCommand(cwd, env) {
  const printed = await output('node_modules/.bin/palaver', ['play', 'story.json', '--choose', '1'], { cwd, env });
  for (const text of transcript) expect(printed).toContain(text);
}
