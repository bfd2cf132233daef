// Each of these compiles the whole core, so `npm run test:source` runs them and `npm test` does not.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';
import { root } from '../../scripts/shell.mjs';
import { runTool } from '../../scripts/toolchain.mjs';
import { playInPage, playInTerminal } from './cpp-game.mjs';
import { makeProject, output, playInNode, playWithCommand } from './project.mjs';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const folder = makeProject();
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const example = join(root, 'tests/package/cpp-game');
const build = (folder) => runTool('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`]);

test('the last commit installs from a Git URL, and plays', async ({ project: cwd }) => {
  await output('npm', ['install', '--no-audit', `git+${pathToFileURL(root)}#HEAD`], { cwd });
  await playInNode(cwd);
  await playWithCommand(cwd);
});

test('a game that fetches the core builds with g++, and plays', async ({ project }) => {
  const fetch = `include(FetchContent)
    FetchContent_Declare(palaver GIT_REPOSITORY "${root}" GIT_TAG ${(await output('git', ['rev-parse', 'HEAD'])).trim()})
    FetchContent_MakeAvailable(palaver)`;
  const lists = readFileSync(join(example, 'CMakeLists.txt'), 'utf8')
    .replace(/add_subdirectory.*/, fetch)
    .replace('main.cpp', `"${example}/main.cpp"`);
  writeFileSync(join(project, 'CMakeLists.txt'), lists);
  const folder = join(project, 'build');
  runTool('cmake', ['-S', project, '-B', folder, '-DCMAKE_CXX_COMPILER=g++']);
  build(folder);
  await playInTerminal(folder);
});

test('the example builds by itself under emcmake, and plays', async ({ page, project }) => {
  runTool('emcmake', ['cmake', '-S', example, '-B', project]);
  build(project);
  await playInPage(page, project);
});
