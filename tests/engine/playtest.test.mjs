import assert from 'node:assert/strict';
import { test } from 'node:test';
import { storyAt } from '../story-files.mjs';
import { check, replayed, summary } from './playtest-support.mjs';
import { pattern, speechStory } from './support.mjs';

/** A line with a response for each `text: followup` or `text: { …keys }`. */
function menu(responses, more) {
  const entry = ([text, way]) => [text, { text, ...(typeof way === 'string' ? { followup: way } : way) }];
  return { npc: 'Well?', character: Object.fromEntries(Object.entries(responses).map(entry)), ...more };
}
const cell = menu({ Knock: 'cell' });
const divide = '$share = 6 / $heirs';
const estate = { variables: { share: 0, heirs: 0 }, host: { variables: { share: 0 } } };
const numbered = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));

async function onlyFinding(files, expected, options) {
  const report = check(files, options);
  assert.deepEqual(summary(report), [expected]);
  const [finding] = report.findings;
  return { ...finding, ...report.playtest, end: await replayed(files, finding) };
}

test('a trap within a conversation comes with the choices that close the way out', async () => {
  const door = menu({ Leave: { if: '$key' }, Wait: 'door', Drop: { set: '$key = false', followup: 'door' } });
  const { replay, coverage, end } = await onlyFinding(
    speechStory({ door }, { variables: { key: true } }),
    'error trap',
  );
  assert.equal(coverage, 'complete');
  assert.deepEqual(replay, {
    starts: ['a'],
    choices: [3],
    leaves: [],
    luck: [],
    steps: ['start "a"', 'choose "Drop"'],
  });
  assert.deepEqual(
    end.choices.map(({ text }) => text),
    ['Wait', 'Drop'],
  );
});

const town = (host) => ({
  'shop.json': pattern({ shop: menu({ Bye: {}, Spend: { set: '$gold = 0' } }) }, { variables: { gold: 5 }, host }),
  'toll.json': pattern({ toll: menu({ Pay: { if: '$gold >= 5' }, Beg: 'toll' }) }),
});

test('a trap may be laid in one conversation and sprung in another', async () => {
  const { file, replay } = await onlyFinding(town(), 'error trap');
  assert.deepEqual([file, replay.starts, replay.choices], ['toll.json', ['shop', 'toll'], [2]]);
});

test('a talk between NPCs takes its first response, so what only the second opens is never played', () => {
  const chat = { start: 'a', elements: { a: menu({ Yes: {}, No: { set: '$cross = true' } }) } };
  const inn = {
    start: 'a',
    elements: { a: { if: '$cross', npc: 'Why so cross?', followup: 'b' }, b: { npc: 'Ale?' } },
  };
  const story = {
    variables: { cross: false },
    talks: { chat: { between: ['ada', 'bo'] } },
    conversations: { chat, inn },
  };
  const text = JSON.stringify(story);
  const { findings } = check({ 'a.json': text });
  assert.deepEqual(
    findings.map(({ code, column, cutOff }) => [
      code,
      text.slice(column - 1, column + 3),
      cutOff.map(({ text }) => text),
    ]),
    [['never-played', '"No"', ['No', 'Why so cross?']]],
  );
});

test('only the conversations that the game starts are started', () => {
  const { findings } = check(town({ starts: ['toll'] }));
  assert.deepEqual(
    findings.map(({ code, file }) => `${code} ${file}`),
    ['never-played shop.json'],
  );
});

test('a trap behind dice replays with its luck', async () => {
  const toss = { npc: 'Roll.', branch: [{ if: 'dice(20) == 13 and dice(6) == 4', followup: 'cell' }] };
  const { replay, end } = await onlyFinding(speechStory({ toss, cell }), 'error trap');
  assert.deepEqual(replay.steps.slice(1), ['dice() gives outcome 13 of 20', 'dice() gives outcome 4 of 6']);
  assert.equal(end.id, 'cell');
});

test('a trap may need the player to walk out, or to let the time run out', async () => {
  const gate = { branch: [{ if: '$busy', followup: 'cell' }] };
  const work = menu({ Done: { set: '$busy = false' } }, { set: '$busy = true' });
  const files = {
    ...speechStory({ gate, cell }, { variables: { busy: false } }),
    'b.json': speechStory({ work })['a.json'],
  };
  const walked = await onlyFinding(files, 'error trap');
  assert.deepEqual([walked.replay.starts, walked.replay.leaves, walked.end.id], [['b', 'a'], [1], 'cell']);
  const timed = await onlyFinding(
    speechStory({ ask: menu({ Run: {} }, { timeout: 3, followup: 'cell' }), cell }),
    'error trap',
  );
  assert.deepEqual([timed.replay.choices, timed.end.id], [[0], 'cell']);
});

/** Every room doubles the states. The last one ends the talk or leads to `last`. */
function corridor(rooms, last) {
  const room = (index) => {
    const followup = `r${index + 1}`;
    return [`r${index}`, menu({ Left: { once: true, followup }, Right: followup })];
  };
  return { ...numbered(rooms, room), [`r${rooms}`]: menu({ Out: {}, In: last }) };
}

for (const rooms of [40, 350]) {
  test(`it finds a trap ${rooms} choices deep, and where it closes`, async () => {
    const found = await onlyFinding(speechStory({ ...corridor(rooms, 'cell'), cell }), 'error trap');
    assert.deepEqual([found.coverage, found.end.id], ['complete', 'cell']);
    assert.deepEqual(found.replay.steps.slice(-1), ['choose "In"']);
    assert.notEqual(found.replay.steps.at(-2), 'choose "Knock"');
  });
}

test('it finds a deep fault, the same each time', async () => {
  const files = speechStory({ ...corridor(40, 'will'), will: { set: divide } }, estate);
  const findings = () => check(files).findings.filter(({ replay }) => replay);
  const [fault] = findings();
  assert.deepEqual(findings(), [fault]);
  assert.equal((await replayed(files, fault)).faults.at(-1).code, 'invalid-number');
});

test('a conversation written with no ending is only a warning', async () => {
  await onlyFinding(speechStory({ cell }), 'warning no-ending');
});

test('conversations with no ending do not crowd out a trap', () => {
  const endless = numbered(150, (index) => [`idle${index}.json`, pattern({ cell })]);
  const errors = check({ ...endless, ...town() }).findings.filter(({ severity }) => severity === 'error');
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['trap'],
  );
});

test('a fault is told by its fewest choices, however many lines lie on the way', () => {
  const wide = menu(numbered(100, (index) => [`Pick ${index}`, { set: `$pick = ${index}`, followup: 'sign' }]));
  const speech = numbered(9, (index) => [`s${index}`, { npc: 'And…', followup: index < 8 ? `s${index + 1}` : 'will' }]);
  const elements = {
    first: menu({ Wide: 'wide', Long: 's0' }),
    wide,
    sign: menu({ Sign: { if: '$pick >= 0', followup: 'will' } }),
    ...speech,
  };
  const variables = { ...estate.variables, pick: 0 };
  const { findings } = check(speechStory({ ...elements, will: { set: divide } }, { variables }));
  assert.deepEqual(findings[0].replay.choices, [2]);
});

test('a silent loop is an error', async () => {
  const elements = { ask: menu({ Bye: {}, Spin: 'one' }), one: { followup: 'two' }, two: { followup: 'one' } };
  const { replay, end } = await onlyFinding(speechStory(elements), 'error silent-loop');
  assert.deepEqual([replay.choices, end.faults.map(({ code }) => code)], [[2], ['silent-loop']]);
});

test('faults are found in text, in actions and in inline actions', async () => {
  for (const line of [
    { npc: '{6 / $n}' },
    { npc: 'Hi', action: 'pay {6 / $n}' },
    { npc: 'Hi[action pay {6 / $n}/]' },
  ]) {
    const files = speechStory({ first: { action: ['wait 60', 'bow'], set: '$n = 0', followup: 'line' }, line });
    const { end } = await onlyFinding(files, 'error invalid-number');
    assert.deepEqual(
      end.faults.map(({ code }) => code),
      ['invalid-number'],
    );
  }
});

test("what rests on a guess at the game's value is a warning, until the values are listed", async () => {
  const elements = { gate: { npc: 'Halt.', branch: [{ if: 'bounty() > 100', followup: 'cell' }] }, cell };
  const guessed = await onlyFinding(speechStory(elements), 'warning trap');
  assert.deepEqual([guessed.coverage, guessed.end.id], ['complete', 'cell']);
  assert.match(guessed.message, /guess/);
  const listing = (bounty) => speechStory(elements, { host: { functions: { bounty } } });
  const listed = await onlyFinding(listing([0, 500]), 'error trap');
  assert.deepEqual(listed.replay.steps, ['start "a"', 'bounty() gives 500']);
  assert.deepEqual(summary(check(listing([0, 50]))), ['warning never-played']);
});

test('a counter that only grows does not keep the search from finishing', () => {
  const bell = menu({ Ring: { set: '$rings += 1', followup: 'bell' }, Enter: { if: '$rings > 70000' } });
  const { findings, playtest } = check(speechStory({ bell }, { variables: { rings: 0 } }));
  assert.deepEqual([findings, playtest.coverage], [[], 'complete']);
});

test('many groups that take turns are searched to the end', () => {
  const rota = (index) => {
    const followup = index < 299 ? `g${index + 1}` : 'end';
    const from = { [`first${index}`]: { npc: 'First', followup }, [`second${index}`]: { npc: 'Second' } };
    return [`g${index}`, { once: true, else: 'end', pick: 'least-recent', from }];
  };
  const { playtest } = check(speechStory({ ...numbered(300, rota), end: { npc: 'Done.' } }));
  assert.deepEqual([playtest.coverage, playtest.linesReached], ['complete', 301]);
});

test('it says which budget ran out, and lists what it could not decide', () => {
  const files = speechStory({ ...corridor(2000, 'last'), last: { npc: 'At last.' } });
  for (const [coverage, options] of [
    ['out-of-moves', { moves: 50 }],
    ['out-of-memory', { megabytes: 1 }],
  ]) {
    const shares = [];
    const { findings, playtest } = check(files, { ...options, onProgress: (share) => shares.push(share) });
    assert.deepEqual([findings, playtest.coverage], [[], coverage]);
    const lines = playtest.undecided.filter(({ kind }) => kind === 'line');
    assert.deepEqual([lines.length, lines.at(-1).text], [playtest.lines - playtest.linesReached, 'At last.']);
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
    );
    assert.ok(shares.at(-1) <= 1);
  }
});

for (const path of ['assets/dialogue', 'web/examples/novel', 'web/examples/harbour.json', 'web/examples/canvas']) {
  test(`${path} has no error, and every line is reached`, () => {
    const { findings, playtest } = check(storyAt(path));
    assert.deepEqual(
      findings.filter(({ severity }) => severity === 'error'),
      [],
    );
    assert.equal(playtest.linesReached, playtest.lines);
    assert.equal(playtest.coverage, 'complete');
  });
}
