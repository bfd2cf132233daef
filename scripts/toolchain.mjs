import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { announce, fail, findOnPath, root, run } from './shell.mjs';

// cmake/dependencies.cmake looks in the same folder. Change its number when the pins change, so that older clones
// keep theirs.
const toolchain = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'palaver', 'toolchain-2');
const pins = [
  'emscripten=4.0.9',
  'rapidjson=1.1.0.post20250205',
  'unordered_dense=4.8.1',
  'libdeflate=1.26',
  'catch2=3.16',
  'cmake=4',
  'ninja=1.13',
  'clang-tools=21',
  'compiler-rt=21',
];

export function installPackages() {
  const installed = statSync(join(root, 'node_modules/.package-lock.json'), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  announce('Installing npm packages');
  run('npm', ['ci', '--include=dev']);
}

function installToolchain() {
  // Written last, so an interrupted install starts again.
  const receipt = join(toolchain, 'palaver-pins.txt');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === pins.join('\n')) return;
  const installer =
    findOnPath(['micromamba', 'mamba', 'conda']) ??
    fail(
      'Palaver needs micromamba, mamba or conda on PATH to install its compiler. Get one: https://mamba.readthedocs.io',
    );
  announce(`Installing the C++ toolchain into ${toolchain} (once, about 2 GB)`);
  rmSync(toolchain, { recursive: true, force: true });
  mkdirSync(dirname(toolchain), { recursive: true });
  run(installer, ['create', '--yes', '--prefix', toolchain, '--override-channels', '-c', 'conda-forge', ...pins]);
  writeFileSync(receipt, pins.join('\n'));
}

/**
 * Runs a program with the pinned toolchain first on PATH, installing that if need be.
 * @param {string} program
 * @param {string[]} args
 */
export function runTool(program, args) {
  installToolchain();
  run(program, args, { ...process.env, PATH: join(toolchain, 'bin') + delimiter + process.env.PATH });
}
