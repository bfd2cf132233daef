// Shapes of input that nothing was tuned to, each at a size and at ten times that. It runs in Node and in a page.
import { median } from './measure.mjs';

const list = (n, make) => Array.from({ length: n }, (_, index) => make(index));
const keyed = (n, make) => Object.fromEntries(list(n, (index) => [`k${index}`, make(index)]));
const speech = (elements, more) => ({ 'a.json': JSON.stringify({ start: 'k0', elements, ...more }) });
const chain = (n, text) => keyed(n, (i) => ({ npc: text(i), followup: `k${(i + 1) % n}` }));
const yarn = (lines) => ({ 'a.yarn': `title: a\n---\n${lines.join('\n')}\n===\n` });
const po = (n) => [
  'msgid ""\nmsgstr "Language: de\\n"',
  ...list(n, (i) => `msgctxt "a/k${i}"\nmsgid "Line ${i}"\nmsgstr "Zeile ${i}"`),
];

const shapes = {
  'Characters in a line': [20_000, (n) => speech(chain(1, () => 'word '.repeat(n / 5)))],
  'Tags in a line': [1_000, (n) => speech(chain(1, () => '[b]a[/b] [Lie] {1} '.repeat(n)))],
  'Japanese and Arabic lines': [2_000, (n) => speech(chain(n, (i) => `${i} 渡し守は川を見た。 نظر إلى النهر 👩‍👩‍👧`))],
  'Responses on an element': [
    100,
    (n) => speech({ k0: { npc: 'So?', character: keyed(n, (i) => ({ text: `Reply ${i}`, followup: 'k0' })) } }),
  ],
  Variables: [
    1_000,
    (n) =>
      speech(
        { k0: { npc: 'Hi', followup: 'k0', set: list(n, (i) => `$k${i} += 1`) } },
        { variables: keyed(n, () => 0) },
      ),
  ],
  'Small files': [
    200,
    (n) =>
      Object.fromEntries(
        list(n, (i) => [
          `${i || 'a'}.json`,
          speech({ k0: { npc: `File ${i}`, jump: `${(i + 1) % n || 'a'}` } })['a.json'],
        ]),
      ),
  ],
  'Nested calls': [
    100,
    (n) =>
      speech({
        k0: { if: `$n < ${n}`, set: '$n += 1', call: { element: 'k0' }, else: 'k1' },
        k1: { npc: 'Deep', followup: 'k1' },
      }),
  ],
  'Scene nodes': [
    2_000,
    (n) => ({
      'a.scene': `{${list(n, (i) => `${i}: {"character": "c${i % 5}", "line": "Line ${i}", "next": ${(i + 1) % n}}`)}}`,
    }),
  ],
  'Act entries': [
    2_000,
    (n) => ({ 'a.json': JSON.stringify(list(n, (i) => ({ text: `Line ${i}`, dialog_position: i % 3, face: i % 4 }))) }),
  ],
  'Screenplay lines': [
    2_000,
    (n) => ({ 'a.talk': `speakers %w(A B)\n${list(n, (i) => `${'AB'[i % 2]};\n- "Line ${i}"`).join('\n')}` }),
  ],
  'Lines in one Yarn node': [2_000, (n) => yarn(list(n, (i) => `Ada: Line ${i}`))],
  'Identical Yarn lines': [2_000, (n) => yarn(list(n, () => 'Ada: Again'))],
  'Identical lines, half played': [2_000, (n) => yarn(list(n, () => 'Ada: Again')), (n) => n / 2],
  'Speakers with faces': [
    2_000,
    (n) =>
      speech(
        keyed(n, (i) => ({ npc: 'Hi', speaker: `k${i}`, face: 'sad', followup: `k${(i + 1) % n}` })),
        { characters: keyed(n, () => ({ faces: { calm: 'calm.png', sad: 'sad.png' } })) },
      ),
    (n) => n - 1,
  ],
  'Acts in a chain': [
    1_000,
    (n) =>
      Object.fromEntries(
        list(n, (i) => [
          `${i || 'a'}.json`,
          JSON.stringify([{ text: `Act ${i}`, next_act: i + 1 < n ? `${i + 1}` : undefined }]),
        ]),
      ),
    (n) => 2 * n - 4,
  ],
  'Translated lines': [2_000, (n) => ({ ...speech(chain(n, (i) => `Line ${i}`)), 'de.po': po(n).join('\n\n') })],
};

/** A page's clock is coarse, so each sample repeats the work for some milliseconds. */
function time(work) {
  const sample = () => {
    const start = performance.now();
    let repeats = 0;
    do {
      work();
      repeats++;
    } while (performance.now() - start < 5);
    return (performance.now() - start) / repeats;
  };
  return median(list(5, sample));
}

async function measure({ createEngine, heapBytesInUse, createWorkbench }, files, turnsBeforeSave) {
  const [engine, workbench] = await Promise.all([createEngine({ seed: 1 }), createWorkbench()]);
  const heapBefore = await heapBytesInUse();
  let turns = 0;
  const turn = () => {
    if (engine.waiting === 'choice') engine.choose(turns++ % 7);
    else if (engine.waiting) engine.advance();
    else engine.start('a');
  };
  const load = time(() => engine.load(files));
  const heap = (await heapBytesInUse()) - heapBefore;
  list(turnsBeforeSave, turn);
  const times = {
    Load: load,
    'Save and restore': time(() => engine.restore(engine.save())),
    Reload: time(() => engine.load(files)),
    Language: time(() => {
      engine.language = engine.language === 'de' ? 'en' : 'de';
    }),
    Turn: time(() => list(10, turn)) / 10,
    'Check, no playtest': time(() => workbench.check(files, { moves: 0 })),
  };
  engine.dispose();
  workbench.dispose();
  return { times, heap };
}

/** `palaver` has the exports of the package's two entries. */
export async function measureShapes(palaver) {
  const results = [];
  // A save grows with what was played, so unless a shape says otherwise, both sizes play as much before one is timed.
  for (const [name, [size, make, turns = () => 100]] of Object.entries(shapes)) {
    const measureAt = (n) => measure(palaver, make(n), turns(n));
    await measureAt(size);
    const [small, large] = [await measureAt(size), await measureAt(10 * size)];
    results.push({ name, size: 10 * size, small, large });
  }
  return results;
}
