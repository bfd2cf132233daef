import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const cli = resolve('dist/cli.js');

/** A folder with these files, removed after the test, and ways to run the command in it. */
export function project(context, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'palaver-cli-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, NODE: process.execPath, CLI: cli } };
  const run = (...args) => spawnSync(process.execPath, [cli, ...args], options);
  return {
    folder,
    write,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    run,
    /** Runs as if on a terminal, with these keys typed. */
    type: (input, args, env) => {
      const terminal = 'data:text/javascript,process.stdin.isTTY = process.stdout.isTTY = true';
      const settings = { ...options, input, env: { TERM: 'xterm', ...env } };
      return spawnSync(process.execPath, ['--import', terminal, cli, ...args], settings);
    },
    json: (...args) => JSON.parse(run(...args, '--json').stdout),
    shell: (line) => spawnSync('bash', ['-c', `palaver() { "$NODE" "$CLI" "$@"; }; ${line}`], options),
  };
}
