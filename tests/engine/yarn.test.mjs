import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { createEngine } from 'palaver';
import { engineWith, playOut, yarnNode } from './support.mjs';

async function firstLine(body, cast = {}) {
  const { engine } = await engineWith({
    'a.yarn': yarnNode(body),
    'cast.json': JSON.stringify({ ...cast, conversations: {} }),
  });
  let line;
  engine.on('line', (event) => (line = event));
  engine.start('a');
  return line;
}

for (const [unity, markup] of [
  ['<b>a <i>b</i></b> <u>c</u> <s>d</s>', '[b]a [i]b[/i][/b] [u]c[/u] [s]d[/s]'],
  ['<color=red>a</color> b', '[color=red]a[/color] b'],
  ['<color=#c04040>a</color> b', '[color=#c04040]a[/color] b'],
  ['<color=\\#c04040>a</color> b', '[color=#c04040]a[/color] b'],
  ['<color="#c04040">a</color> b', '[color=#c04040]a[/color] b'],
  [
    '<size=24>a</size> <size=+8>b</size> <size=-8>c</size>',
    '[size=150%]a[/size] [size=150%]b[/size] [size=50%]c[/size]',
  ],
]) {
  test(`Unity's ${unity} is markup`, async () => {
    const [theirs, ours] = [await firstLine(unity), await firstLine(markup)];
    assert.notDeepEqual(ours.spans, []);
    assert.deepEqual([theirs.text, theirs.spans], [ours.text, ours.spans]);
  });
}

test('other angle brackets are text', async () => {
  for (const typed of ['a < b > c', '<img src=x onerror=y>', '<sigh>', '<color=red;top=0>a', 'a</b>']) {
    const { text, spans } = await firstLine(typed);
    assert.deepEqual({ text, spans }, { text: typed, spans: [] });
  }
});

const cast = { characters: { nessa: { name: 'Old Nessa', faces: { calm: 'calm.png', wry: 'wry.png' } } } };

test('tags set the face and the voice, and reach the game', async () => {
  const { speaker, face, voice, tags, id } = await firstLine(
    'nessa: Hm. #face:wry #voice:hm.wav #line:hm #aside',
    cast,
  );
  assert.deepEqual(
    [speaker, face, voice.url, tags, id],
    ['Old Nessa', 'wry', 'hm.wav', ['face:wry', 'voice:hm.wav', 'aside'], 'hm'],
  );
  await assert.rejects(firstLine('nessa: Hm. #face:wyr', cast), /a\.yarn:3:12: .*"wry"/);
});

test("a shadow line has its source's voice", async () => {
  assert.equal((await firstLine('Hm. #shadow:hm\nHm. #line:hm #voice:hm.wav')).voice.url, 'hm.wav');
});

test('a speaker that is worked out finds its character', async () => {
  const { speaker, character } = await firstLine('<<set $who to "nessa">>\n{$who}: Hm.', cast);
  assert.deepEqual([speaker, character], ['Old Nessa', 'nessa']);
});

test('wait holds the story for its seconds', async ({ mock }) => {
  const { engine, log } = await engineWith({ 'a.yarn': yarnNode('<<wait {1 + 0.5}>>\nDone.') });
  mock.timers.enable({ apis: ['setTimeout'] });
  engine.start('a');
  for (const [ms, waiting] of [
    [1499, 'host'],
    [1, 'advance'],
  ]) {
    mock.timers.tick(ms);
    await setImmediate();
    assert.equal(engine.waiting, waiting);
  }
  assert.deepEqual(log, ['pause', 'line Done.']);
});

test("a function's signature is checked at load", async () => {
  const engine = await createEngine();
  engine.defineFunction('has', (item) => item === 'oar', { parameters: ['string'], returns: 'boolean' });
  const load = (body) => engine.load({ 'a.yarn': yarnNode(body) });
  assert.throws(() => load('{has(1)}'), /has\(\) needs a string/);
  assert.throws(() => load('{has()}'), /takes 1 argument/);
  assert.throws(() => load('{has("oar") + 1}'), /cannot take/);
  load('Row. <<if has("oar")>>\nSail. <<if has("sail")>>');
  assert.deepEqual(playOut(engine, 'a'), ['Row.']);
});

test('Yarn nodes play as barks and as talks between NPCs', async () => {
  const { engine, log } = await engineWith({
    'npcs.json': JSON.stringify({
      npcs: { ada: { barks: { bell: { conversation: 'Bell' } } }, bram: {} },
      talks: { Gossip: { between: ['ada', 'bram'], range: 50, if: 'not visited("Gossip")' } },
      conversations: {},
    }),
    'a.yarn':
      yarnNode('=> Noon. <<if visited("Gossip")>>\n=> Never. <<if false>>', 'Bell') +
      yarnNode('ada: Heard?\nbram: No!', 'Gossip'),
  });
  engine.on('bubble', ({ showing, npc, text }) => showing && log.push(`${npc}: ${text}`));
  engine.addNpc('ada');
  engine.addNpc('bram');
  engine.movePlayer(0, 0);
  for (let step = 0; step < 600; step++) engine.tick(100);
  engine.cue('bell');
  engine.tick(100);
  assert.deepEqual(log, ['ada: Heard?', 'bram: No!', 'ada: Noon.']);
});

// By complexity: a is 0, b is 1, c and d are 2, and x never holds.
const members = { a: '', b: 'not false', c: 'true and true', d: 'not (false or false)', x: 'false and true and true' };
const groups = {
  line: yarnNode(
    Object.entries(members)
      .map(([text, when]) => `=> ${text} ${when && `<<if ${when}>>`}`)
      .join('\n'),
  ),
  node: Object.entries(members)
    .map(([text, when]) => `when: ${when || 'always'}\n${yarnNode(text)}`)
    .join(''),
};

for (const [kind, source] of Object.entries(groups)) {
  test(`each saliency strategy picks from a ${kind} group in its own way`, async () => {
    const picks = async (saliency) => {
      const { engine } = await engineWith({ 'a.yarn': source });
      if (saliency) engine.setSaliency(saliency);
      return Array.from({ length: 60 }, () => playOut(engine, 'a')).join('');
    };
    assert.match(await picks('first'), /^a{60}$/);
    assert.match(await picks('best'), /^c{60}$/);
    assert.match(await picks('best_least_recently_seen'), /^(cdba){15}$/);
    const byDefault = await picks();
    assert.match(byDefault, /^(?=.*cdba)(?=.*dcba)(cdba|dcba){15}$/);
    assert.equal(await picks('random_best_least_recently_seen'), byDefault);
    assert.match(await picks('random'), /^(?=.*a)(?=.*cc)(?=.*b)(?=.*c)(?=.*d)[a-d]{60}$/);
    await assert.rejects(picks('worst'), { code: 'wrong-argument' });
  });
}

test('a script plays the same however it was saved', async () => {
  const clean = yarnNode(
    'Ida: Tea?\n-> Yes. #line:yes\n    -> Milk.\n        Ida: Café.\n    Poured.\n-> No.\n    Never.\nBye.',
  );
  for (const source of [
    clean,
    Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`),
    clean.replaceAll('\n', '\r'),
    clean.replaceAll('    ', '\t'),
    clean.replaceAll('\n', ' \t\n'),
    clean.replace('-> No.', '    \n-> No.'),
    clean.trimEnd(),
  ]) {
    const { engine, log } = await engineWith({ 'a.yarn': source });
    assert.deepEqual(playOut(engine, 'a'), ['Tea?', 'Café.', 'Poured.', 'Bye.']);
    assert.deepEqual(
      log.filter((entry) => entry.startsWith('choices')),
      ['choices Yes.|No.', 'choices Milk.'],
    );
  }
});
