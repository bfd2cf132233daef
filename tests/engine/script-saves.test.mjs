// Saves in scripts whose lines have no #line: tag. A script here is a list of `{ speaker, text }`, and a line keeps
// its identity through edits, so a test knows which of two identical lines was meant.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from './generated/player.mjs';
import { engineWith, playOut, yarnNode } from './support.mjs';

const subjects = ['The ferry', 'My grandmother', 'A tax collector', 'Nobody'];
const deeds = [
  'sank at dawn',
  'keeps bees upstairs',
  'owes me for the roof',
  'will sing tonight',
  'has gone quite mad',
];
const remarks = ['I hear', 'more is the pity', 'if you must know'];
// No two are within a typo of each other.
const sentences = Array.from({ length: 20 }, (_, at) => `${subjects[at % 4]} ${deeds[at % 5]}, ${remarks[at % 3]}.`);
const lineOf = (text, at = 0) => ({ speaker: at % 2 ? 'Ida' : 'Tom', text, origin: text });
const distinct = fc.shuffledSubarray(sentences, { minLength: 8 }).map((texts) => texts.map(lineOf));
const slipped = (text, at) => text.slice(0, 1 + (at % (text.length - 2))) + text.slice(2 + (at % (text.length - 2)));

const formats = {
  Yarn: (lines) => ({ 'a.yarn': yarnNode(lines.map(({ speaker, text }) => `${speaker}: ${text}`).join('\n')) }),
  screenplay: (lines) => ({
    'a.talk': `speakers %w(Ida Tom Tmo)\n${lines.map(({ speaker, text }) => `${speaker}; - "${text}"`).join('\n')}`,
  }),
};

async function saveAfter(files, steps) {
  const { engine } = await engineWith(files);
  engine.start('a');
  for (let step = 0; step < steps; step++) engine.advance();
  const save = engine.save();
  engine.dispose();
  return save;
}

/** The index of the line that the save opens on, or null if it says that its line is gone. */
async function resumedAt(write, save, lines) {
  const { engine } = await engineWith(write(lines));
  const { outcome, notes } = engine.restore(save);
  const isGone = outcome === 'closed' || notes.length > 0;
  assert.deepEqual(
    notes.map(({ code }) => code),
    isGone ? ['line-gone'] : [],
  );
  const at = isGone ? null : lines.length - 1 - playOut(engine).length;
  engine.dispose();
  return at;
}

for (const [format, write] of Object.entries(formats)) {
  test(`${format}: a save resumes on its line after insertions above it, a corrected typo, or both`, () =>
    holds(
      {
        pool: distinct,
        at: fc.nat(),
        typo: fc.option(fc.oneof(fc.nat(), fc.constant('speaker')), { freq: 2 }),
        insertions: fc.array(fc.record({ which: fc.nat(), where: fc.nat() }), { maxLength: 6 }),
        copies: fc.boolean(),
      },
      async ({ pool, at, typo, insertions, copies }) => {
        const lines = pool.slice(3);
        const index = at % lines.length;
        const line = lines[index];
        const draft = { ...line };
        if (typo === 'speaker') draft.speaker = 'Tmo';
        else if (typo !== null) draft.text = slipped(line.text, typo);
        const save = await saveAfter(write(lines.with(index, draft)), index);
        for (const { which, where } of insertions) {
          lines.splice(where % (lines.indexOf(line) + 1), 0, { ...pool[which % 3] });
        }
        // With no old line between a copy and its original, nothing tells the two apart.
        if (copies && index > 0) lines.unshift({ ...draft });
        assert.equal(await resumedAt(write, save, lines), lines.indexOf(line));
      },
    ));

  test(`${format}: after any edits, a save resumes on its own line or says that it is gone`, async () => {
    const outcomes = new Set();
    const edit = fc.record({
      kind: fc.constantFrom('add', 'copy', 'remove', 'retype', 'replace'),
      a: fc.nat(),
      b: fc.nat(),
    });
    await holds(
      {
        pool: distinct,
        repeats: fc.array(fc.nat(), { maxLength: 4 }),
        at: fc.nat(),
        edits: fc.array(edit, { maxLength: 6 }),
      },
      async ({ pool, repeats, at, edits }) => {
        const lines = structuredClone(pool.slice(3));
        for (const where of repeats) lines.splice(where % lines.length, 0, lineOf('Yes.'));
        const index = at % lines.length;
        const line = lines[index];
        const original = { ...line };
        const save = await saveAfter(write(lines), index);
        const twins = () => lines.filter(({ text }) => text === original.text).length;
        let gained = false;
        let lost = false;
        for (const { kind, a, b } of edits) {
          const where = a % lines.length;
          const before = twins();
          if (kind === 'remove' && lines.length > 1) lines.splice(where, 1);
          if (kind === 'retype') lines[where].text = slipped(lines[where].text, b);
          if (kind === 'replace') lines[where] = { ...pool[b % 3] };
          if (kind === 'add') lines.splice(where, 0, { ...pool[b % 3] });
          if (kind === 'copy') lines.splice(where, 0, { ...lines[b % lines.length] });
          gained ||= twins() > before;
          lost ||= twins() < before;
        }
        const resumed = await resumedAt(write, save, lines);
        outcomes.add(resumed === null);
        // A line that is gone may be taken for a like one that now stands in its place.
        if (resumed === null || lines[resumed] === line || !lines.includes(line)) return;
        // Nothing tells a line from its copy beside it, or from one that has taken the place of another.
        assert.ok(gained || lost);
        assert.equal(lines[resumed].origin, line.origin);
      },
    );
    assert.equal(outcomes.size, 2);
  });

  test(`${format}: a copy straight above the line leaves it in doubt, corrected or not`, async () => {
    const [before, line, after] = ['Morning.', 'The bridge is dwon.', 'Take the boat.'].map((text) => lineOf(text));
    const save = await saveAfter(write([before, line, after]), 1);
    assert.equal(await resumedAt(write, save, [before, line, line, after]), null);
    assert.equal(await resumedAt(write, save, [before, line, lineOf('The bridge is down.'), after]), 1);
    assert.equal(await resumedAt(write, save, [before, lineOf('The bridge is dawn.'), line, after]), 2);
    assert.equal(await resumedAt(write, save, [before, after, line]), 2);
  });
}

test('a save at options with no line of their own survives a new line or option above them', async () => {
  const save = await saveAfter({ 'a.yarn': yarnNode('-> Row.\n-> Swim.') }, 0);
  for (const [above, shown] of [
    ['-> Wade.', ['choices Wade.|Row.|Swim.']],
    ['How?', ['line How?', 'choices Row.|Swim.']],
  ]) {
    const { engine, log } = await engineWith({ 'a.yarn': yarnNode(`${above}\n-> Row.\n-> Swim.`) });
    assert.equal(engine.restore(save).outcome, 'resumed');
    assert.deepEqual(log, ['pause', ...shown]);
  }
});

// Each writes items of `{ text, opening }`, where an opening is a line put first in the item's block.
const block = ({ opening, text }) => (opening ? `${opening}\n${text}` : text);
const onceForms = {
  lines: (items) => yarnNode(items.map(({ text }) => `${text} <<once>>`).join('\n')),
  'line groups': (items) => yarnNode(items.map(({ text }) => `=> ${text} <<once>>`).join('\n')),
  options: (items) => yarnNode(items.map(({ text }) => `-> ${text} <<once>>\n  ${text}`).join('\n')),
  blocks: (items) => yarnNode(items.map((item) => `<<once>>\n${block(item)}\n<<endonce>>`).join('\n')),
  'node groups': (items) => items.map((item) => `when: once\n${yarnNode(block(item))}`).join(''),
};

/** Plays until nothing is left, and gives what was said, sorted. */
function exhaust(engine, rounds) {
  const said = [];
  let choices;
  engine.on('line', ({ text }) => void said.push(text));
  engine.on('choices', (offered) => (choices = offered));
  for (let round = 0; round < rounds; round++) {
    for (engine.start('a'); engine.waiting; ) {
      if (engine.waiting === 'advance') engine.advance();
      else engine.choose(choices.findIndex(({ enabled }) => enabled));
    }
  }
  return said.sort();
}

for (const [form, write] of Object.entries(onceForms)) {
  test(`once-marks stay with their ${form}`, () =>
    holds(
      {
        pool: distinct,
        places: fc.array(fc.nat(), { maxLength: 3 }),
        typo: fc.nat(),
        opened: fc.nat(),
        copies: fc.boolean(),
      },
      async ({ pool, places, typo, opened, copies }) => {
        const items = pool.slice(3);
        const index = typo % items.length;
        const { engine } = await engineWith({
          'a.yarn': write(items.with(index, { text: slipped(items[index].text, typo) })),
        });
        assert.equal(exhaust(engine, items.length).length, items.length);
        const added = places.map((_, at) => pool[at]);
        const last = items.at(-1);
        const reopened = opened % (items.length - 1);
        items[reopened] = { ...items[reopened], opening: 'Psst.' };
        for (const [at, place] of places.entries()) items.splice(place % items.length, 0, added[at]);
        if (copies) items.unshift({ text: last.text });
        engine.load({ 'a.yarn': write(items) });
        const expected = [...added, ...(copies ? [last] : [])].map(({ text }) => text);
        assert.deepEqual(exhaust(engine, items.length), expected.sort());
        engine.dispose();
      },
    ));
}

test('a version 1 save of a script opens after the script was edited', async () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), 'utf8');
  const edited = fixture('lock.yarn').replace('Keeper: The wter', 'Keeper: Hold on.\nKeeper: The water');
  const { engine, log } = await engineWith({ 'lock.yarn': edited });
  assert.deepEqual(engine.restore(fixture('v1-script.json')), { outcome: 'resumed', notes: [] });
  assert.equal(log.at(-1), 'line The water is rising.');
  assert.deepEqual(playOut(engine), ['Through you go.']);
  assert.deepEqual(playOut(engine, 'Lock'), ['Hold on.', 'The water is rising.', 'Through you go.']);
});
