// What `check` decides about stories with far too many states to search, and how it words the causes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faults, rpg } from './generated/rpg.mjs';
import { check, replayed, summary } from './playtest-support.mjs';
import { pattern, yarnNode } from './support.mjs';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const yarn = (...lines) => ({ 'a.yarn': yarnNode(lines.join('\n')) });
const smallTalk = times(24, (topic) => `-> Topic ${topic} <<once>>\n    Gossip ${topic}.\n    <<jump a>>`);
const hostFile = (host) => ({ 'host.json': JSON.stringify({ host }) });

function decided(files, options) {
  const report = check(files, options);
  assert.deepEqual([report.playtest?.coverage, report.playtest?.undecided], ['complete', []]);
  return report;
}

const causes = {
  'misspelt value': (id) => `$q${id} is never "fuond". It can be "found", "none" or "open". Did you mean "found"?`,
  'deleted set': (id) => `$q${id} is never "found". It can be "none" or "open".`,
  'price too high': () => '$gold is never 9000 or more. It is at most ',
  'spent key': (id) => `$key${id} and $door${id} never have the values that it needs at the same time.`,
  'closed exit': () => 'could have ended, but from here every way out is closed.',
};

for (const options of [{ seed: 1 }, { seed: 2 }, { seed: 3 }, { seed: 4, quests: 60, hasMap: true }]) {
  test(`an RPG (${JSON.stringify(options)}) is sound, and each planted fault is one finding`, async () => {
    const { findings, playtest } = decided(rpg(options).files);
    assert.deepEqual([findings, playtest.linesReached], [[], playtest.lines]);
    for (const fault of faults) {
      const { files, faulty } = rpg({ ...options, fault });
      const { findings, playtest } = decided(files);
      assert.deepEqual([fault, ...findings.map(({ file }) => file)], [fault, `quest${faulty}.yarn`]);
      const [finding] = findings;
      assert.ok(finding.message.includes(causes[fault](faulty)), finding.message);
      assert.equal(finding.cutOff?.length ?? 0, playtest.lines - playtest.linesReached);
      if (!finding.replay) continue;
      const open = (await replayed(files, finding)).choices.filter(({ enabled }) => enabled).map(({ text }) => text);
      assert.deepEqual([open.includes('Nice hat'), open.includes('Goodbye')], [true, false]);
    }
  });
}

test('the steps to a line deep in the RPG leave out the small talk, and play', async () => {
  const { files } = rpg();
  const line = files['quest198.yarn'].split('\n').findIndex((text) => text.includes('Thanks for 198')) + 1;
  const { asked } = decided(files, { ask: { file: 'quest198.yarn', line } }).playtest;
  assert.deepEqual([asked.verdict, asked.replay.steps.filter((step) => step.includes('Topic'))], ['reached', []]);
  assert.equal(JSON.parse((await replayed(files, asked)).saved).variables.q198, 'done');
});

test('a misspelt value is named once, with what it cuts off and the entry for a game that sets it', () => {
  const quest = ['-> Take', '    <<set $quest = "open">>', '-> Finish <<if $quest == "opne">>', '    Ann: You win.'];
  const files = yarn('<<declare $quest = "none">>', 'Well?', ...smallTalk, ...quest, '-> Bye');
  const [{ message, cutOff }, ...others] = decided(files).findings;
  assert.deepEqual([cutOff.map(({ text }) => text), others], [['Finish', 'You win.'], []]);
  assert.match(message, /^\$quest is never "opne"\. It can be "none" or "open"\./);
  const entry = /"host": .*\}/.exec(message)[0];
  assert.deepEqual(decided({ ...files, 'host.json': `{ ${entry} }` }).findings, []);
});

test('a variable that only the game sets is one finding, however many lines wait for it', () => {
  const rooms = times(58, (room) => `<<if $room == ${room + 1}>>\nRoom ${room}.\n<<endif>>`);
  const { findings } = decided(yarn('<<declare $room = 0>>', 'Hello.', ...rooms));
  assert.deepEqual([findings.length, findings[0].cutOff.length], [1, 58]);
  assert.match(findings[0].message, /^\$room is never 1, 2, .* or 51 more\. It is always 0\. If the game sets it/);
});

test('a price is held to what can be earned before it, however the rewards are guarded', () => {
  const story = (price) => ({
    ...yarn(
      '<<declare $gold = 1>>',
      '<<declare $jobs = 0>>',
      'Well?',
      ...smallTalk,
      '-> Work <<if $jobs < 3>>\n    <<set $jobs += 1>>\n    <<set $gold += 100>>',
      '-> Inherit <<once>>\n    -> The cow\n        <<set $gold += 200>>\n    -> The mill\n        <<set $gold += 400>>',
      `-> Buy the mine <<if $gold >= ${price}>>\n    <<set $gold += 5000>>`,
      '-> Bye',
    ),
  });
  assert.deepEqual(decided(story(701)).findings, []);
  assert.match(decided(story(702)).findings[0].message, /^\$gold is never 702 or more\. It can be .* or 701\./);
});

test('a node that is only ever called is not started cold, unless the game lists it', () => {
  const files = {
    'a.yarn': yarnNode('<<declare $n = 0>>\n<<set $n = 3>>\n<<detour share>>') + yarnNode('{6 / $n} each.', 'share'),
  };
  assert.deepEqual(decided(files).findings, []);
  assert.deepEqual(summary(check({ ...files, ...hostFile({ starts: ['a', 'share'] }) })), ['error invalid-number']);
});

test('a dead block is called by its words', () => {
  for (const before of ['<<stop>>', '<<if false>>']) {
    const lines = ['Hello.', before, '<<once>>', 'A secret.', '<<endonce>>', before === '<<stop>>' ? '' : '<<endif>>'];
    assert.match(decided(yarn(...lines)).findings[0].message, /"A secret\."/);
  }
});

test('several ways into one trap are one finding', () => {
  const close = (followup) => ({ text: followup, set: '$open = false', followup });
  const elements = {
    shop: {
      npc: 'Well?',
      character: { x: close('x'), y: close('y'), z: close('z'), out: { text: 'Bye', if: '$open' } },
    },
    ...Object.fromEntries([...'xyz'].map((id) => [id, { npc: 'Sold.', followup: 'shop' }])),
  };
  const files = { 'a.json': pattern(elements, { variables: { open: true } }) };
  for (const searchesAll of [true, false]) assert.deepEqual(summary(decided(files, { searchesAll })), ['error trap']);
});

test('a number that only shows, and overflows, is found', () => {
  const growth = ['<<declare $n = 2>>', '{$n}', ...smallTalk, '-> Grow', '    <<set $n = $n * $n>>'];
  assert.deepEqual(summary(decided(yarn(...growth))), ['error invalid-number']);
});

test('a division that a condition guards is no fault', () => {
  const share = [
    '-> Add\n    <<set $n += 1>>',
    '-> Take\n    <<set $n -= 1>>',
    '-> Share <<if $n > 0>>\n    {60 / $n}',
  ];
  assert.deepEqual(decided(yarn('<<declare $n = 0>>', 'Well?', ...smallTalk, ...share)).findings, []);
});

test('an undeclared variable in Yarn is an error where the story lists its variables', () => {
  const { findings } = check({ ...yarn('<<set $glod += 5>>', '{$gold}'), 'b.json': '{ "variables": { "gold": 0 } }' });
  assert.match(findings.find(({ severity }) => severity === 'error').message, /\$glod .* Did you mean "gold"/);
});

const declared = hostFile({
  functions: { count: { parameters: ['string'], values: [0, 1] } },
  actions: { give: { parameters: [['oar', 'rope'], 'number?'] } },
});
const calls = {
  Yarn: (words, test) => yarn(`<<give ${words.join(' ')}>>`, `Well. <<if ${test} > 0>>`),
  speech: (words, test) => ({
    'a.json': pattern({ a: { npc: `Well.`, action: `give ${words.join(' ')}`, if: `${test} > 0` } }),
  }),
  markup: (words, test) => ({
    'a.scene': JSON.stringify({ 1: { line: `{${test}}[action give ${words.join(' ')}/]` } }),
  }),
  screenplay: (words, test) => ({
    'a.talk': `action ${['give', ...words].map((word) => JSON.stringify(word)).join(', ')}\nif ${test} > 0\n- "Well."\nend`,
  }),
};
for (const [format, write] of Object.entries(calls)) {
  test(`${format}: calls are held to the declared parameters`, () => {
    const messages = (words, test = 'count("key")') =>
      check({ ...write(words, test), ...declared }).findings.map(({ message }) => message);
    assert.deepEqual([...messages(['oar']), ...messages(['rope', 2])], []);
    assert.deepEqual(messages(['ore']), ['Argument 1 of "give" should be "oar" or "rope", not "ore".']);
    assert.deepEqual(messages(['oar', 'two']), ['Argument 2 of "give" should be a number, not "two".']);
    assert.deepEqual(messages([]), ['"give" takes 1 to 2 arguments, not 0.']);
    assert.deepEqual(messages(['oar'], 'count(1 + 1)'), ['Argument 1 of count() should be a string, not a number.']);
    assert.match(messages(['oar'], 'cuont("key")').join(), /^cuont\(\) .* Did you mean "count"\?$/);
  });
}

test('wait takes a number', () =>
  assert.deepEqual(summary(check(yarn('<<wait soon>>', 'Now.'))), ['error wrong-arguments']));

test('a comment silences one finding, on its own line or the next', () => {
  const ignore = 'palaver-ignore never-read, never-played: for the sequel';
  const counts = [
    yarn('Hello.', `Never. <<if false>> // ${ignore}`, 'Nor this. <<if false>>'),
    yarn('Hello.', `  // ${ignore}`, 'Never. <<if false>>', 'Nor this. <<if false>>'),
    { 'a.talk': `- "Hello."\r\n# ${ignore}\r\n$a = 1\r\n$b = 2` },
    {
      'a.json': `{ "start": "a", "elements": {\n/* ${ignore} */\n"a": { "npc": "A", "set": "$a = 1",\n"onDismiss": { "set": "$b = 1" } } } }`,
    },
    yarn('Hello.', 'Never. <<if false>> // palaver-ignore trap'),
  ].map((files) => decided(files).findings.length);
  assert.deepEqual(counts, [1, 1, 1, 1, 1]);
});
