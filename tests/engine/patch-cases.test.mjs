// What a player gets when a save from one story is restored into an edit of it. patches.test.mjs has the property.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorkbench } from 'palaver/tools';
import { deferred, pattern, playOut, yarnNode } from './support.mjs';

const yarn = (...lines) => ({ 'a.yarn': yarnNode(lines.join('\n')) });
const edit = (files, from, to) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll(from, to)]));

/** A game that lists its actions, and never finishes one whose name begins with `slow`. */
async function gameOf(files) {
  const engine = await createWorkbench({ seed: 1 });
  const game = { engine, given: [], shown: null };
  engine.on('line', ({ text }) => Object.assign(game, { shown: text }));
  engine.on('error', ({ message }) => game.given.push(`error: ${message}`));
  engine.on('action', ({ name, text, repeat }) => {
    game.given.push(repeat ? `${text} again` : text);
    game.pending = name.startsWith('slow') ? deferred() : undefined;
    return game.pending?.promise;
  });
  engine.load(files);
  return game;
}

/** Restores the save that `play` leads to, and gives the game with its notes and what `check --since` finds. */
async function patched(released, files, play) {
  const before = await gameOf(released);
  await play(before.engine, before);
  const game = await gameOf(files);
  const { findings, inRelease } = game.engine.checkPatch(files, released);
  const { outcome, notes } = game.engine.restore(before.engine.save());
  const codesOf = (list) => list.map(({ code }) => code);
  return Object.assign(game, { outcome, notes: codesOf(notes), findings: codesOf([...findings, ...inRelease]) });
}

const playThrough = (engine) => playOut(engine, 'a');
const start = (engine) => engine.start('a');

const block = (...lines) => yarn('<<once>>', ...lines, '<<give sword>>', '<<endonce>>', 'Smith: Mind the step.');
const tagged = block('Smith: Take this sword, for 10 gold. #line:gift');
const untagged = block("Smith: Take this sword, it's yours.");
const group = (headers, line) => ({
  'a.yarn': `when: once\n${headers}${yarnNode(`${line} #line:gift\n<<give sword>>`)}when: always\n${yarnNode('Smith: Well?')}`,
});
const option = (text) => yarn('Smith: Well?', `-> ${text} <<once>>`, '  <<give sword>>', '-> Goodbye.');

const paidOnce = {
  'its tagged line is reworded': [tagged, edit(tagged, 'Take this sword, for 10 gold.', 'A blade for a hero!')],
  'a number in its line changes': [tagged, edit(tagged, '10', '15')],
  'its untagged line is reworded': [untagged, edit(untagged, "Take this sword, it's yours.", 'A blade for a hero!')],
  'a word is put in bold': [untagged, edit(untagged, 'this', '[b]this[/b]')],
  'its line is put in an if': [untagged, block('<<if true>>', "Smith: Take this sword, it's yours.", '<<endif>>')],
  'a line is put before its only command': [block(), block('Smith: Here.')],
  'the tagged line of a node that plays once is reworded': [group('', 'Smith: Take it.'), group('', 'Smith: For you.')],
  'such a node gains a subtitle': [group('', 'Smith: Take it.'), group('subtitle: Gift\n', 'Smith: Take it.')],
  'a kanji of an option is respelt in kana': [option('剣を下さい'), option('剣をください')],
  "an option's apostrophes are curled": [option("I'd've asked, ma'am"), option('I’d’ve asked, ma’am')],
  'the node of a tagged option is split': [
    edit(option('A sword?'), '<<once>>', '<<once>> #line:ask'),
    {
      'a.yarn':
        yarnNode('Smith: Well?\n<<jump b>>') +
        yarnNode('-> Anything sharp? <<once>> #line:ask\n  <<give sword>>\n-> Goodbye.', 'b'),
    },
  ],
  'its speaker is respelt': [untagged, edit(untagged, 'Smith:', 'Blacksmith:')],
};

for (const [title, [released, files]] of Object.entries(paidOnce)) {
  test(`a gift is not given again when ${title}`, async () => {
    const game = await patched(released, files, playThrough);
    game.engine.on('choices', (choices) => game.engine.choose(choices.findIndex(({ enabled }) => enabled)));
    playThrough(game.engine);
    assert.deepEqual([game.given, game.notes], [[], []]);
  });
}

const quest = (...cases) =>
  yarn(
    '<<enum Quest>>',
    ...cases.map((name) => `<<case ${name}>>`),
    '<<endenum>>',
    '<<declare $quest = Quest.Open>>',
    `<<if $quest == Quest.${cases.at(-1)}>>`,
    'Smith: We are square.',
    '<<else>>',
    '<<give reward>>',
    `<<set $quest = Quest.${cases.at(-1)}>>`,
    '<<endif>>',
  );
const renamed = (files, names) => ({ ...files, 'renamed.json': JSON.stringify({ renamed: names }) });

test('an enum case is saved by its name', async () => {
  for (const files of [
    quest('Open', 'Found', 'Done', 'Paid'),
    quest('Done', 'Open', 'Paid'),
    renamed(quest('Open', 'Found', 'Settled'), { 'Quest.Paid': 'Quest.Settled', 'Quest.Done': '' }),
  ]) {
    const game = await patched(quest('Open', 'Done', 'Paid'), files, playThrough);
    assert.deepEqual([playThrough(game.engine), game.notes, game.findings], [['We are square.'], [], []]);
  }
});

test('an enum case that is gone has a note and a finding', async () => {
  const game = await patched(quest('Open', 'Done', 'Paid'), quest('Open', 'Found', 'Settled'), playThrough);
  assert.deepEqual([game.notes, game.findings], [['case-gone'], ['case-gone', 'case-gone']]);
});

test('a renamed variable keeps its value if the rename is stated, and is otherwise reported', async () => {
  const released = yarn(
    '<<declare $paid = false>>',
    '<<if not $paid>>',
    '<<give sword>>',
    '<<set $paid = true>>',
    '<<endif>>',
  );
  const files = edit(released, '$paid', '$rewarded');
  const unstated = await patched(released, files, playThrough);
  assert.deepEqual([unstated.notes, unstated.findings], [['variable-gone'], ['variable-gone']]);
  const inHeader = edit(files, '---', 'renamed: $paid -> $rewarded\n---');
  const twice = renamed(edit(released, '$paid', '$thanked'), { $paid: '$rewarded', $rewarded: '$thanked' });
  for (const stated of [renamed(files, { $paid: '$rewarded' }), inHeader, twice]) {
    const game = await patched(released, stated, playThrough);
    playThrough(game.engine);
    assert.deepEqual([game.given, game.notes, game.findings], [[], [], []]);
  }
});

test('a renamed conversation, element or response keeps its marks, however it is reworded', async () => {
  const shop = (key, element, response, words) => ({
    'shop.json': pattern(
      {
        [element]: {
          npc: words,
          character: { [response]: { text: words, once: true, action: `give ${key}` }, no: { text: 'No' } },
        },
      },
      { key },
    ),
  });
  const names = { a: 'b', 'a/offer': 'b/wares', 'a/offer/free': 'b/wares/sample' };
  const files = renamed(shop('b', 'wares', 'sample', 'Try some.'), names);
  const game = await patched(shop('a', 'offer', 'free', 'On the house?'), files, playThrough);
  game.engine.start('b');
  game.engine.choose(0);
  assert.deepEqual([game.given, game.notes, game.findings], [[], [], []]);
});

test('a talk does not start over when the element that begins it next is renamed', async () => {
  const released = {
    'a.json': pattern({
      first: { npc: 'Take it.', action: 'give sword', nextStart: 'later' },
      later: { npc: 'Go well.' },
    }),
  };
  const game = await patched(released, edit(released, 'later', 'afterwards'), playThrough);
  assert.deepEqual([playThrough(game.engine), game.given, game.notes], [['Go well.'], [], []]);
});

test('an act does not start over when the entry after close_dialog is reworded', async () => {
  const entries = [{ action: 'give sword' }, { text: 'Take it.', action: 'close_dialog' }, { text: 'Go well.' }];
  const released = { 'a.json': JSON.stringify(entries) };
  const game = await patched(released, edit(released, 'Go well.', 'Off with you, then.'), playThrough);
  assert.deepEqual([playThrough(game.engine), game.given], [['Off with you, then.'], []]);
});

test('a renamed act or conversation that is to begin next is still played', async () => {
  const acts = (name) => ({
    'a.json': `[{ "text": "Hello.", "next_act": "${name}" }]`,
    [`${name}.json`]: `[{ "text": "In ${name}." }]`,
  });
  const talks = (name) => ({
    'a.json': pattern({ 1: { npc: 'Hello.', nextStart: { conversation: name } } }),
    [`${name}.json`]: pattern({ 1: { npc: `In ${name}.` } }),
  });
  for (const write of [acts, talks]) {
    const game = await patched(write('b'), write('the_morning_after'), playThrough);
    assert.deepEqual(playThrough(game.engine), ['In the_morning_after.']);
    assert.equal(game.engine.addNpc('a').talk(), 'started');
  }
});

test('effects that are reordered or renamed while one is pending each run once', async () => {
  const element = (...action) => ({ 'a.json': pattern({ 1: { action, npc: 'There.' } }) });
  const released = element('give map', 'slow_dance', 'give key');
  for (const actions of [
    ['give key', 'slow_dance', 'give map'],
    ['slow_dance', 'give map', 'give key'],
    ['give map', 'slow_waltz', 'give key'],
  ]) {
    const game = await patched(released, element(...actions), start);
    assert.deepEqual([game.given, game.shown], [['give key'], 'There.']);
  }
});

test('a gift that is still to come in a once is given once, whatever becomes of the saved line', async () => {
  const line = yarn('<<once>>', 'Ann: Wait here.', '<<give key>>', '<<endonce>>');
  const command = yarn('<<once>>', '<<slow_pan 1>>', '<<give key>>', '<<endonce>>');
  for (const [released, files] of [
    [line, edit(line, 'Wait here.', 'One moment, I have something of yours.')],
    [line, edit(line, 'Ann: Wait here.', '')],
    [command, edit(command, 'pan 1', 'pan 2')],
  ]) {
    const game = await patched(released, files, start);
    playOut(game.engine);
    playThrough(game.engine);
    assert.deepEqual(game.given, ['give key']);
  }
});

test('a save resumes at a menu whose tagged first option is reworded', async () => {
  const released = yarn('-> Row. #line:row', '  Ann: Splash.', '-> Walk. #line:walk');
  const game = await patched(released, edit(released, 'Row.', 'Take the boat across.'), start);
  assert.deepEqual([game.notes, playOut(game.engine)], [[], ['Splash.']]);
});

test('a save resumes at a tagged line that has moved to another node', async () => {
  const files = { 'a.yarn': yarnNode('Ann: Hello.') + yarnNode('Ann: New words. #line:x\nAnn: After.', 'b') };
  const game = await patched(yarn('Ann: Old words. #line:x'), files, start);
  assert.deepEqual([game.notes, game.shown, playOut(game.engine)], [[], 'New words.', ['After.']]);
});

test("a speaker's name may be corrected on every line", async () => {
  const released = yarn(...Array.from({ length: 16 }, (_, at) => `Gaurd: Halt, for reason ${at}. <<once>>`));
  const game = await patched(released, edit(released, 'Gaurd', 'Guard'), (engine) => {
    start(engine);
    for (let line = 0; line < 9; line++) engine.advance();
  });
  assert.deepEqual([game.notes, game.shown, playOut(game.engine).length], [[], 'Halt, for reason 9.', 6]);
  assert.deepEqual(playThrough(game.engine), []);
});

test('play goes back for a menu that has been moved above the block or the call that the player is in', async () => {
  const menu = 'Ann: Which? #line:m\n-> Map #line:o\n  <<give map>>\n-> None #line:n\n';
  const aside = yarnNode('Ann: Psst. #line:p\n<<give coin>>', 'aside');
  for (const inner of [
    '<<if not $met>>\n<<set $met = true>>\nAnn: Psst. #line:p\n<<give coin>>\n<<endif>>',
    '<<detour aside>>',
  ]) {
    const write = (...parts) => ({ 'a.yarn': yarnNode(parts.join('\n')) + (inner.includes('detour') ? aside : '') });
    const game = await patched(write(inner, menu), write(menu, inner), start);
    game.engine.restore(game.engine.save());
    assert.deepEqual([playOut(game.engine), game.given, game.notes], [['Psst.'], ['give map', 'give coin'], []]);
  }
});

test('a way on that the writer has changed is followed, and what it leaves out is reported', async () => {
  const talk = (followup) => ({
    'a.json': pattern({
      ask: { npc: 'Well?', followup },
      kind: { npc: 'Have this.', followup: 'gift' },
      gift: { npc: 'There.', action: 'give sword' },
      curt: { npc: 'Be off.' },
    }),
  });
  const script = (...more) => yarn('Ann: Well?', ...more, 'Ann: Have this.', '<<give sword>>', 'Ann: There.');
  for (const [released, files] of [
    [talk('kind'), talk('curt')],
    [script(), script('Ann: Be off.', '<<stop>>')],
  ]) {
    const game = await patched(released, files, start);
    assert.deepEqual([playOut(game.engine), game.given], [['Be off.'], []]);
    assert.deepEqual([game.notes, game.findings], [['effect-moved'], ['effect-moved']]);
  }
});

test('a save made while a result is awaited asks the game again, and does not take the fee again', async () => {
  const files = {
    'a.json': pattern(
      { 1: { set: '$gold -= 5', action: ['bow', { name: 'slow_darts', result: '$score' }], npc: '{$score}, {$gold}' } },
      { variables: { gold: 20, score: 0 } },
    ),
  };
  const game = await patched(files, files, start);
  game.pending.resolve(180);
  await new Promise(setImmediate);
  assert.deepEqual([game.given, game.shown, game.notes], [['slow_darts again'], '180, 15', []]);
});

test("a save made in the handler of a line's first inline action fires the second", async () => {
  const files = yarn('Ann: One[action give map/], two[action give key/].');
  const before = await gameOf(files);
  const saves = [];
  before.engine.on('action', () => void saves.push(before.engine.save()));
  playThrough(before.engine);
  const game = await gameOf(files);
  game.engine.restore(saves[0]);
  playOut(game.engine);
  assert.deepEqual([before.given, game.given], [['give map', 'give key'], ['give key']]);
});
