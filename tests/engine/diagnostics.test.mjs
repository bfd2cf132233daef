import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createWorkbench, PalaverError } from 'palaver/tools';

// Each `###` section is a code and its example: story files, a script, or both. A file is named `story.LANGUAGE`,
// unless a name follows the language.
const examples = readFileSync('docs/diagnostics.md', 'utf8')
  .split(/^### /m)
  .slice(1)
  .map((section) => {
    const blocks = [...section.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)];
    const files = blocks.filter(([, language]) => language !== 'js');
    return {
      code: /^`(.+)`/.exec(section)[1],
      files: Object.fromEntries(files.map(([, language, name, text]) => [name || `story.${language}`, text])),
      script: blocks.find(([, language]) => language === 'js')?.[3],
    };
  });

function codesOfCheck(engine, files) {
  const report = engine.check(files);
  // No example comes with its images.
  const codes = [...report.findings, ...report.files.map(({ ifMissing }) => ifMissing)].map(({ code }) => code);
  return report.playtest?.undecided.length > 0 ? [...codes, 'undecided'] : codes;
}

function codesOfScript(engine, files, script) {
  const problems = [];
  engine.load(files);
  engine.on('error', (fault) => problems.push(fault));
  const restore = engine.restore.bind(engine);
  engine.restore = (save) => problems.push(...restore(save).notes);
  try {
    new Function('engine', 'story', script)(engine, Object.values(files)[0]);
  } catch (error) {
    if (!(error instanceof PalaverError)) throw error;
    problems.push(error, ...error.diagnostics);
  }
  return problems.map(({ code }) => code);
}

for (const { code, files, script } of examples) {
  test(`the documented example causes ${code}`, async () => {
    const engine = await createWorkbench({ seed: 1 });
    const codes = script ? codesOfScript(engine, files, script) : codesOfCheck(engine, files);
    engine.dispose();
    assert.ok(codes.includes(code), `It caused: ${codes.join(', ') || 'nothing'}`);
  });
}

test('every code in the core is documented, once', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((name) => /\.(cpp|h)$/.test(name))
    .map((name) => readFileSync(`src/${name}`, 'utf8'))
    .join('\n');
  // A code is any hyphenated word in quotes, or a single word that a message follows.
  const literals = source.matchAll(
    /"([a-z\d]+(?:-[a-z\d]+)+)"|"([a-z]+)",(?:\s*[\w.()[\]]*[pP]lace,\s*R?"|\s*"(?:[A-Z][a-z]* |\$))/g,
  );
  const codes = new Set([...literals].map(([, hyphenated, single]) => hyphenated ?? single));
  const notCodes = [
    'palaver-save',
    'palaver-ignore',
    'too-far',
    'nothing-to-say',
    'least-recent',
    'out-of-moves',
    'out-of-memory',
  ];
  const documented = examples.map(({ code }) => code);
  assert.ok(['json-syntax', 'trap', 'unreachable'].every((code) => codes.has(code)));
  // Only C++ reads an image.
  const ofImages = ['corrupt-story', 'story-version'];
  assert.deepEqual(
    [...codes].filter((code) => !documented.includes(code) && !notCodes.includes(code)),
    ofImages,
  );
  assert.ok(ofImages.every((code) => readFileSync('docs/cpp.md', 'utf8').includes(code)));
  assert.equal(new Set(documented).size, documented.length);
});
