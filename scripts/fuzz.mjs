import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildFuzzers, buildWasm } from './core.mjs';
import { imageOf, openModule } from './images.mjs';
import { announce, fail, filesBelow, root } from './shell.mjs';
import { runTool } from './toolchain.mjs';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/**
 * The project's own story files, those inside transcripts included.
 * @param {RegExp} names
 * @returns {string[]}
 */
function stories(names) {
  const sections = filesBelow('tests/transcripts', /\.txt$/).flatMap((path) => read(path).split(/^=== /m));
  const inTranscripts = sections.filter((section) => names.test(section.slice(0, section.indexOf('\n'))));
  const files = ['assets/dialogue', 'web/examples', 'tests/fixtures/fuzz'].flatMap((folder) =>
    filesBelow(folder, names),
  );
  return [...inTranscripts.map((section) => section.slice(section.indexOf('\n') + 1)), ...files.map(read)];
}

/** Those of the stories that load by themselves. */
async function images() {
  buildWasm();
  const tools = await openModule('palaver-tools');
  return ['json', 'yarn', 'talk', 'scene'].flatMap((extension) =>
    stories(new RegExp(`\\.${extension}$`)).flatMap((text) => imageOf(tools, { [`a.${extension}`]: text }) ?? []),
  );
}

/** @type {Record<string, () => string[] | Promise<Uint8Array[]>>} */
const seeds = {
  speech: () => stories(/\.json$/i),
  edit: () => stories(/\.json$/i),
  scene: () => stories(/\.scene$/),
  act: () => stories(/\.json$/).flatMap((text) => text.match(/^\s*\[(.*)\]\s*$/s)?.slice(1) ?? []),
  screenplay: () => stories(/\.talk$/),
  yarn: () => stories(/\.yarn$/),
  project: () => [
    ...stories(/\.yarn$/),
    'title: a\n---\nBo: {f(1)} #line:a\n<<go 1>>\n===\f{"commands":[{"yarnName":"go","parameters":[{"type":"number"}]}]}\fAl: {0}',
  ],
  po: () => stories(/\.po$/),
  text: () => stories(/\.json$/).flatMap((text) => text.match(/(?<=")[^"]*[[{$][^"]*(?=")/g) ?? []),
  image: images,
  restore: () => filesBelow('tests/fixtures/saves', /^v\d.*\.json$/).map(read),
};

/**
 * Runs libFuzzer targets under ASan and UBSan. What each finds stays in `build/fuzz`, for the next run to go on from.
 * @param {string[]} args Targets by name, all by default, and a number for the seconds that each gets.
 */
export async function fuzz(args) {
  const targets = filesBelow('tests/fuzz/targets', /\.cpp$/).map((path) => basename(path, '.cpp'));
  const seconds = args.find((arg) => /^\d+$/.test(arg)) ?? '300';
  const named = args.filter((arg) => arg !== seconds);
  if (!named.every((name) => targets.includes(name))) fail(`The targets are: ${targets.join(', ')}.`);
  buildFuzzers();
  for (const name of named.length > 0 ? named : targets) {
    announce(`Fuzzing ${name} for ${seconds} s`);
    const corpus = join(root, 'build/fuzz/corpus', name);
    mkdirSync(corpus, { recursive: true });
    for (const [index, seed] of ((await seeds[name]?.()) ?? []).entries())
      writeFileSync(join(corpus, `seed-${index}`), seed);
    runTool(`build/fuzz/fuzz_${name}`, [
      corpus,
      `-max_total_time=${seconds}`,
      `-artifact_prefix=build/fuzz/${name}-`,
      `-max_len=${name === 'image' ? 8192 : 2048}`,
      ...['-timeout=30', '-verbosity=0', '-print_final_stats=1'],
    ]);
  }
}
