// The entry of every npm script. Modules that need npm packages are imported only once those are installed.
import { firefoxOnPath, installBrowser } from './browser.mjs';
import { buildWasm, testNative } from './core.mjs';
import { fuzz } from './fuzz.mjs';
import { format, lint } from './lint.mjs';
import { announce, fail, filesBelow, run, runPackage } from './shell.mjs';
import { installPackages } from './toolchain.mjs';

const [task = '', ...args] = process.argv.slice(2);

async function buildPackage() {
  buildWasm();
  await (await import('./bundle.mjs')).bundlePackage();
}

async function build() {
  await buildPackage();
  await (await import('./site.mjs')).buildSite();
}

async function start() {
  await build();
  const { serveWithHotReload } = await import('./hot-reload.mjs');
  const { url } = await serveWithHotReload({ port: Number(process.env.PORT ?? 8080) });
  announce(`The village is at ${url} and reloads assets/dialogue on save`);
}

async function test() {
  await build();
  testNative();
  announce('Testing the engine in Node');
  run(process.execPath, ['--test', '--test-reporter=spec', ...filesBelow('tests/engine', /\.test\.mjs$/)]);
  installBrowser();
  if (!firefoxOnPath()) announce('No Firefox on PATH, so the browser tests run in Chromium alone');
  announce('Testing in browsers, and testing the packed package');
  runPackage('playwright', ['test']);
}

function testSource() {
  announce('Installing from Git and building the C++ example, all from scratch');
  installBrowser();
  process.env.PALAVER_FROM_SOURCE = '1';
  runPackage('playwright', ['test', '--reporter=list', ...args]);
}

async function bench() {
  await build();
  run(process.execPath, ['--expose-gc', 'tests/bench/main.mjs', ...args]);
}

async function conformance() {
  await buildPackage();
  run(process.execPath, ['tests/conformance/main.mjs', ...args]);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  build,
  package: buildPackage,
  start,
  test,
  'test:source': testSource,
  bench,
  conformance,
  lint,
  format,
  fuzz: () => fuzz(args),
};

if (process.platform === 'win32') fail('On Windows, build Palaver inside WSL: https://learn.microsoft.com/windows/wsl');
if (Number.parseInt(process.versions.node, 10) < 20) fail('Palaver needs Node 20 or later. Get it: https://nodejs.org');
const chosen = tasks[task] ?? fail(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
installPackages();
await chosen();
