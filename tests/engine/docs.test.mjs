// docs/architecture.md states the rules by which the examples are tested.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { format } from 'node:util';
import { transform } from 'esbuild';
import { createWorkbench } from 'palaver/tools';
import { filesBelow } from '../../scripts/shell.mjs';
import { pages, readPage, storyFilesOf } from './doc-pages.mjs';
import { engineWith } from './support.mjs';

const AsyncFunction = (async () => {}).constructor;
const pageNamed = (name) => pages.find(({ path }) => path.endsWith(name));
const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Plays each conversation in each language by its first open responses, and then has the playtester try the rest. */
async function playStory(block, page) {
  Object.assign(page.files, storyFilesOf(block));
  const bench = await createWorkbench({ seed: 1 });
  assert.deepEqual(bench.load(page.files), []);
  const faults = [];
  const spoken = [];
  let choices = [];
  bench.rehearse();
  bench.on('action', () => {});
  bench.on('error', (fault) => faults.push(fault));
  bench.on('line', ({ language }) => spoken.push(language));
  bench.on('choices', (shown) => (choices = shown));
  for (const language of bench.languages) {
    bench.language = language;
    for (const key of bench.conversations) {
      const before = spoken.length;
      bench.start(key);
      for (let turn = 0; turn < 20 && bench.waiting; turn++) {
        if (bench.waiting === 'choice') bench.choose(choices.findIndex(({ enabled }) => enabled));
        else bench.advance();
      }
      assert.ok(spoken.length > before, `${key} shows no line`);
    }
    assert.ok(bench.languages.length === 1 || spoken.includes(language), `Nothing shows in ${language}`);
  }
  faults.push(...bench.check(page.files).findings.filter(({ severity }) => severity === 'error'));
  bench.dispose();
  assert.deepEqual(faults, []);
}

async function restoreSave({ code }) {
  const { engine } = await engineWith(storyFilesOf(pageNamed('speech-json.md').blocks[0]));
  assert.deepEqual(engine.restore(code), { outcome: 'resumed', notes: [] });
  assert.deepEqual(JSON.parse(engine.save()), JSON.parse(code));
}

async function runScript({ code }, page) {
  page.host ??= await engineWith(page.files);
  page.printed.length = 0;
  const console = { log: (...values) => page.printed.push(format(...values)) };
  const load = (name) => (name === 'node:fs/promises' ? { readFile: async (file) => page.files[file] } : import(name));
  const body = code.replace(/^import (\{.*\}) from ('.*');/gm, 'const $1 = await load($2);');
  // The inner braces let an example declare an `engine` of its own.
  await new AsyncFunction('engine', 'files', 'console', 'load', `{${body}}`)(
    page.host.engine,
    page.files,
    console,
    load,
  );
  assert.deepEqual(page.printed, code.match(/(?<=\/\/ → ).*/g) ?? []);
  assert.deepEqual(
    page.host.log.filter((event) => event.startsWith('error')),
    [],
  );
}

async function parse({ language, code }) {
  assert.deepEqual((await transform(code, { loader: language, format: 'esm' })).warnings, []);
}

const helps = {};
function checkCommands({ code }) {
  for (const [, name] of code.matchAll(/^npm (?:run )?(?!install|pack)([\w:]+)/gm)) assert.ok(scripts[name], name);
  for (const [, command, rest] of code.matchAll(/^palaver (\w+)([^#\n]*)/gm)) {
    helps[command] ??= execFileSync(process.execPath, ['dist/cli.js', command, '--help'], { encoding: 'utf8' });
    for (const word of [`Usage: palaver ${command} `, ...(rest.match(/--[\w-]+/g) ?? [])]) {
      assert.ok(helps[command].includes(word), `palaver ${command} --help lacks "${word}"`);
    }
  }
}

/** What becomes of a block, and the test that sees to it. */
function treatmentOf(block) {
  const { language, label, code } = block;
  if (code.includes('"palaver-save"')) return ['save restored', restoreSave];
  if (Object.keys(storyFilesOf(block)).length > 0) return ['story played', playStory];
  if (language === 'js' && label !== 'page') return ['script run', runScript];
  if (['js', 'ts', 'tsx', 'css'].includes(language)) return [`${language} only parsed`, parse];
  if (language === 'sh') return ['commands only looked up', checkCommands];
  if (['html', 'text', 'cmake'].includes(language)) return [`${language} not run`];
  return ['unknown', () => assert.fail(`No rule tests a block in "${language}".`)];
}

const tally = {};
// The examples of diagnostics.md are faulty on purpose, and diagnostics.test.mjs runs them.
for (const { blocks } of pages.filter((page) => page !== pageNamed('diagnostics.md'))) {
  const page = { files: {}, printed: [] };
  for (const block of blocks) {
    const [treatment, run] = treatmentOf(block);
    tally[treatment] = (tally[treatment] ?? 0) + 1;
    if (run) test(`${block.place}: ${treatment}`, () => run(block, page));
  }
}

test('every code block is accounted for', (context) => {
  for (const [treatment, count] of Object.entries(tally)) context.diagnostic(`${treatment}: ${count}`);
  for (const { path, text, blocks } of pages)
    assert.equal(text.match(/```|~~~/g)?.length ?? 0, 2 * blocks.length, path);
  assert.ok(tally['story played'] > 0 && tally['script run'] > 0);
});

test('every relative link leads to a file, and to a heading if it names one', () => {
  const broken = pages.flatMap(({ path, links }) =>
    links
      .filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !readPage(target).anchors.includes(anchor));
      })
      .map((link) => `${path}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test('no page sends its reader to the public registry for Palaver', () => {
  const fetches = /npx (-\S+ )*palaver|^npm (i|install) (-\S+ )*palaver(\s|$)/m;
  assert.deepEqual(
    pages.filter(({ text }) => fetches.test(text)).map(({ path }) => path),
    [],
  );
});

test('the README lists every page', () => {
  const { links } = pageNamed('README.md');
  assert.deepEqual(
    filesBelow('docs', /\.md$/).filter((path) => !links.includes(path)),
    [],
  );
});

test("every code in the package's TypeScript is documented", () => {
  const source = ['engine', 'tools', 'ui', 'phaser']
    .flatMap((folder) => filesBelow(`web/${folder}`, /\.ts$/))
    .map((path) => readFileSync(path, 'utf8'));
  const codes = Array.from(source.join('\n').matchAll(/(?:PalaverError\(|code:)\s*'([\w-]+)'/g), ([, code]) => code);
  assert.ok(codes.includes('wasm-unavailable') && codes.includes('missing-image'));
  assert.deepEqual(
    codes.filter((code) => !pageNamed('diagnostics.md').text.includes(`\`${code}\``)),
    [],
  );
});

test("the writer's guide ends in a clean quest, which a higher price breaks as it says", async () => {
  const { 'de.po': _partial, ...files } = Object.assign({}, ...pageNamed('writing.md').blocks.map(storyFilesOf));
  const bench = await createWorkbench();
  const { findings, playtest } = bench.check(files);
  assert.deepEqual([findings, playtest.coverage], [[], 'complete']);
  const dearer = bench.check({ ...files, 'corin.json': files['corin.json'].replace('>= 5', '>= 6') });
  assert.deepEqual(
    dearer.findings.map(({ code, file }) => [code, file]),
    [['never-played', 'corin.json']],
  );
  assert.match(dearer.findings[0].message, /is never 6 or more/);
  const cutOff = dearer.findings[0].cutOff.map(({ file }) => file);
  assert.deepEqual(new Set(cutOff), new Set(['barks.json', 'corin.json', 'hazel.json']));
});
