// The native tests cover these too, but the WASM's stack and memory are its own, and it overflows in silence.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heapBytesInUse } from 'palaver';
import { engineWith, pattern, playOut, speechStory, yarnNode } from './support.mjs';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const yarn = (body) => ({ 'a.yarn': yarnNode(body) });

async function lastEvent(files) {
  const { engine, log } = await engineWith(files);
  engine.start('a');
  const result = log.findLast((entry) => /^(line|error)/.test(entry));
  engine.restore(engine.save());
  engine.dispose();
  return result;
}

// Each makes a story that is nested so deep and shows "Deep".
const nestings = {
  'JSON lists': [
    199,
    (n) => ({ 'a.json': pattern({ 1: { npc: 'Deep' } }).replace('{', `{"x":${'['.repeat(n)}${']'.repeat(n)},`) }),
  ],
  'groups in groups': [
    98,
    (n) => ({
      'a.json': `{"start":"g0","elements":{${repeat(n, (i) => `"g${i}":{"from":{`)}"z":{"npc":"Deep"}${'}}'.repeat(n)}}}`,
    }),
  ],
  brackets: [200, (n) => speechStory({ 1: { npc: 'Deep', if: `${'('.repeat(n)}true${')'.repeat(n)}` } })],
  negations: [200, (n) => speechStory({ 1: { npc: 'Deep', if: `${'!'.repeat(n)}true` } })],
  'calls in calls': [200, (n) => speechStory({ 1: { npc: 'Deep', if: `${'int('.repeat(n)}1${')'.repeat(n)} == 1` } })],
  markup: [200, (n) => speechStory({ 1: { npc: `${'[b]'.repeat(n)}Deep` } })],
  "Yarn's blocks": [200, (n) => yarn(`${'<<if true>>\n'.repeat(n)}Deep\n${'<<endif>>\n'.repeat(n)}`)],
  'smart variables': [
    200,
    (n) => yarn(`${repeat(n, (i) => `<<declare $v${i} = $v${i + 1}>>\n`)}<<declare $v${n} = true>>\nDeep <<if $v0>>`),
  ],
  "a screenplay's blocks": [
    200,
    (n) => ({ 'a.talk': `speakers %w(A)\nA;\n${'if true\n'.repeat(n)}- "Deep"\n${'end\n'.repeat(n)}` }),
  ],
};

for (const [name, [edge, make]] of Object.entries(nestings)) {
  test(`${name} nest up to the limit, and no further`, async () => {
    assert.equal(await lastEvent(make(edge)), 'line Deep');
    for (const depth of [edge + 1, 50_000]) await assert.rejects(lastEvent(make(depth)), /200 levels/);
  });
}

test('every kind of nesting at its limit at once fits the stack', async () => {
  const condition = `${'int('.repeat(200)}1${')'.repeat(200)} == 1`;
  const line = `${'[b]'.repeat(199)}[select value={${condition}} True="Deep"/] <<if ${condition}>>`;
  assert.equal(
    await lastEvent(yarn(`${'<<if true>>\n'.repeat(200)}${line}\n${'<<endif>>\n'.repeat(200)}`)),
    'line Deep',
  );
});

test('a long chain of operators is not nesting', async () => {
  assert.equal(await lastEvent(speechStory({ 1: { npc: `{1${' + 1'.repeat(200_000)}}` } })), 'line 200001');
});

test('calls go 1,000 deep, and no further', async () => {
  const story = (calls) =>
    speechStory({ 1: { if: `$n < ${calls}`, set: '$n += 1', call: { element: '1' }, else: '2' }, 2: { npc: '{$n}' } });
  assert.equal(await lastEvent(story(1000)), 'line 1000');
  assert.equal(await lastEvent(story(1001)), 'error too-many-calls');
});

test('a million steps may show nothing, and no more', async () => {
  // Each round is a step, and so are the test that fails and the line.
  const story = (steps) =>
    speechStory({ 1: { if: `$n < ${steps - 2}`, set: '$n += 1', followup: '1', else: '2' }, 2: { npc: 'Done' } });
  assert.equal(await lastEvent(story(1_000_000)), 'line Done');
  assert.equal(await lastEvent(story(1_000_001)), 'error silent-loop');
});

test('a string may be 1 MiB, and no more', async () => {
  const story = (extra) =>
    speechStory({ 1: { set: ['$s = "x"', ...Array(20).fill('$s += $s'), `$s += "${extra}"`], npc: 'Done' } });
  assert.equal(await lastEvent(story('')), 'line Done');
  assert.equal(await lastEvent(story('x')), 'error too-large');
  const { engine } = await engineWith({});
  engine.set('s', 'x'.repeat(2 ** 20));
  assert.throws(() => engine.set('s', 'x'.repeat(2 ** 20 + 1)), /1 MiB/);
});

test('a save too large to restore is not written, and the story still reloads with all of its state', async () => {
  const names = Array.from({ length: 65 }, (_, index) => `s${index}`);
  const variables = Object.fromEntries(names.map((name) => [name, '']));
  const files = { 'a.json': JSON.stringify({ variables, start: 'a', elements: { a: { npc: 'Hi' } } }) };
  const { engine } = await engineWith({});
  engine.load(files);
  for (const name of names) engine.set(name, 'x'.repeat(2 ** 20));
  assert.throws(() => engine.save(), { code: 'too-large' });
  engine.load(files);
  assert.equal(engine.get('s64').length, 2 ** 20);
  for (const name of names.slice(-2)) engine.set(name, '');
  assert.equal(engine.restore(engine.save()).outcome, 'idle');
});

test('a save past the size limit is refused', async () => {
  const { engine } = await engineWith({});
  const save = engine.save();
  assert.equal(engine.restore(save.padEnd(2 ** 26)).outcome, 'idle');
  assert.throws(() => engine.restore(save.padEnd(2 ** 26 + 1)), /64 MiB/);
});

test('a JSON file may hold 8 million keys and values, and no more', async () => {
  const { engine } = await engineWith({});
  // The object, its two keys and their two values make five.
  const file = (count) => ({ 'a.json': `{"variables":{},"x":[${'1,'.repeat(count - 5)}]}` });
  assert.deepEqual(engine.load(file(8_000_000)), []);
  assert.throws(() => engine.load(file(8_000_001)), /8 million keys and values/);
});

test('a story may have 4 million parts, and files too dense to hold are refused', async () => {
  const sum = (parts) => speechStory({ 1: { npc: 'Held', if: `${'1+'.repeat(parts / 2 - 2)}1>0` } });
  const { engine } = await engineWith(sum(4_000_000));
  const dense = [
    sum(4_000_004),
    speechStory({ 1: { npc: '{1}'.repeat(2_100_000) } }),
    { 'a.json': `[${'1,'.repeat(4_000_000)}1]` },
    yarn('a\n'.repeat(4_000_001)),
    yarn(`<<${'a '.repeat(4_000_001)}>>`),
    { 'a.talk': '-""\n'.repeat(4_000_001) },
  ];
  for (const files of dense) assert.throws(() => engine.load(files), /4 million parts/);
  assert.deepEqual(playOut(engine, 'a'), ['Held']);
  engine.dispose();
});

test('a million turns do not grow the heap', async () => {
  const element = (next) => ({
    npc: '[b]Round[/b] {$rounds}: {dice(6)}',
    speaker: 'ada',
    set: '$rounds += 1',
    stage: { faces: { ada: next === 'a' ? 'glad' : 'calm' } },
    character: { on: { text: 'On {$rounds}', action: 'step {$rounds}', followup: next }, off: { text: 'Off' } },
  });
  const characters = { ada: { faces: { calm: 'calm.png', glad: 'glad.png' } } };
  const { engine, log } = await engineWith(
    speechStory({ a: element('b'), b: element('a') }, { characters, variables: { rounds: 1e6 } }),
  );
  engine.on('action', () => {});
  engine.on('change', () => {});
  const play = (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      if (!engine.waiting) engine.start('a');
      engine.choose(turn % 1000 === 999 ? 1 : 0);
      if (turn % 5000 === 0) engine.restore(engine.save());
      log.length = 0;
    }
  };
  play(10_000);
  const before = await heapBytesInUse();
  play(1_000_000);
  assert.ok(engine.get('rounds') >= 2e6);
  // The allocator counts the slivers between its blocks as in use, which moves the figure by a little either way.
  assert.ok((await heapBytesInUse()) - before < 2000);
});
