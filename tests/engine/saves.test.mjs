import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { engineWith, pattern, playOut } from './support.mjs';

const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}.json`, import.meta.url), 'utf8');

async function ferry() {
  const { engine, log } = await engineWith({ 'ferry.json': fixture('ferry') }, { seed: 77 });
  engine.on('action', ({ text }) => void log.push(`action ${text}`));
  return { engine, log };
}

test('a version 1 save made inside a call opens whole', async () => {
  const { engine, log } = await ferry();
  assert.deepEqual(engine.restore(fixture('v1-in-call')), { outcome: 'resumed', notes: [] });
  assert.deepEqual(
    ['gold', 'name', 'paid'].map((name) => engine.get(name)),
    [7, 'Zoë "👩"', true],
  );
  assert.equal(engine.stage.background.name, 'jetty');
  engine.defineAction('play_dice', () => 1);
  engine.advance();
  engine.choose(0);
  engine.start('ferry');
  assert.deepEqual(
    log.filter((entry) => !/^(end|resume|pause)/.test(entry)),
    [
      'line Seat 946.',
      'line You have 7, Zoë "👩".',
      'choices Dice',
      'action bow',
      'action play_dice',
      'action cheer',
      'line Luck 439, crossings 1.',
      'line Fog again.',
    ],
  );
});

test('a version 1 save made while a result was awaited asks for it again', async () => {
  const { engine, log } = await ferry();
  engine.defineAction('play_dice', function () {
    assert.equal(this.repeat, true);
    return 1;
  });
  assert.deepEqual(engine.restore(fixture('v1-pending-action')), { outcome: 'resumed', notes: [] });
  assert.deepEqual(log, ['pause', 'action play_dice', 'action cheer', 'line Luck 439, crossings 1.']);
});

test('a version 1 save goes on to the effects that were ahead of it', async () => {
  const { engine, log } = await engineWith({ 'gift.json': fixture('gift') });
  engine.on('action', ({ text }) => void log.push(text));
  assert.deepEqual(engine.restore(fixture('v1-before-gift')), { outcome: 'resumed', notes: [] });
  playOut(engine);
  assert.deepEqual(log, ['pause', 'line Wait.', 'give key', 'line Here.', 'line Go on.', 'end finished', 'resume']);
});

test('a version 2 save made while a result was awaited asks for it again', async () => {
  const { engine, log } = await ferry();
  engine.defineAction('play_dice', () => 6);
  assert.deepEqual(engine.restore(fixture('v2-pending-result')), { outcome: 'resumed', notes: [] });
  assert.deepEqual([log.slice(0, 3), engine.get('score')], [['pause', 'action play_dice', 'action cheer'], 6]);
});

test('version 2 saves of a script open whole, as it was and after an edit', async () => {
  const script = readFileSync('tests/fixtures/saves/market.yarn', 'utf8');
  const edited = script
    .replace('<<case Paid>>', '<<case Forgiven>>\n<<case Paid>>')
    .replace('Have a pear.', 'Try one.');
  for (const [text, paid] of [
    [script, 1],
    [edited, 2],
  ]) {
    const { engine } = await engineWith({ 'market.yarn': text, 'market.json': fixture('market') });
    const happened = [];
    engine.on('action', (action) => void happened.push(action.text));
    engine.on('bubble', (bubble) => bubble.showing && happened.push(bubble.text));
    assert.deepEqual(engine.restore(fixture('v2-script')), { outcome: 'resumed', notes: [] });
    assert.deepEqual([engine.get('debt'), playOut(engine)], [paid, ['Come again.']]);
    assert.deepEqual(playOut(engine, 'Market'), ['Let me weigh that.', 'Come again.']);
    assert.deepEqual(happened.splice(0), ['give change', 'give receipt', 'give change', 'give receipt']);

    assert.deepEqual(engine.restore(fixture('v2-npc-talk')), { outcome: 'idle', notes: [] });
    for (const id of ['Mo', 'Pia']) engine.addNpc(id);
    for (let second = 0; second < 200; second++) engine.tick(1000);
    assert.deepEqual(happened.sort(), ['Rain later?', 'Who knows.', 'shrug']);
  }
});

test('a newer, cut-off or foreign save is refused with the cause, and changes nothing', async () => {
  const { engine, log } = await ferry();
  engine.start('ferry');
  const before = [engine.save(), [...log]];
  const good = fixture('v1-in-call');
  const changed = (fields) => JSON.stringify({ ...JSON.parse(good), ...fields });
  for (const [save, code, message] of [
    [changed({ version: 3, marks: 'reshaped' }), 'newer-save', /version 3/],
    [good.slice(0, 200), 'corrupt-save', /cut off/],
    ['', 'corrupt-save', /empty/],
    ['null', 'corrupt-save', /not a Palaver save/],
    [fixture('ferry'), 'corrupt-save', /not a Palaver save/],
    [changed({ marks: undefined }), 'corrupt-save', /"marks" is missing/],
    [changed({ variables: { gold: [] } }), 'corrupt-save', /gold/],
    [null, 'wrong-argument', /must be a string, not null/],
    [JSON.parse(good), 'wrong-argument', /must be a string/],
  ]) {
    assert.throws(() => engine.restore(save), { code, message });
    assert.deepEqual([engine.save(), log], before);
  }
});

const chain = (length, prefix = 'e') =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [
      `${prefix}${at}`,
      { npc: `Line ${at}.`, followup: `${prefix}${(at + 1) % length}` },
    ]),
  );

test('a save grows with what was played, not with the story', async () => {
  const sizeAfter = async (elements, turns) => {
    const variables = Object.fromEntries(Array.from({ length: elements }, (_, at) => [`v${at}`, at]));
    const { engine } = await engineWith({ 'a.json': pattern(chain(elements), { variables }) });
    engine.start('a');
    for (let turn = 0; turn < turns; turn++) engine.advance();
    return engine.save().length;
  };
  assert.equal(await sizeAfter(5000, 10), await sizeAfter(500, 10));
  assert.ok((await sizeAfter(5000, 1000)) > 5 * (await sizeAfter(5000, 10)));
  assert.ok((await sizeAfter(50, 2000)) < 1.1 * (await sizeAfter(50, 500)));
});

test('a renamed file is recognised with new elements in front', async () => {
  const { engine, log } = await engineWith({ 'draft.json': pattern(chain(20)) });
  engine.start('draft');
  engine.advance();
  engine.load({ 'final.json': pattern({ ...chain(30, 'new'), ...chain(20) }) });
  engine.advance();
  assert.deepEqual(log, ['pause', 'line Line 0.', 'line Line 1.', 'line Line 1.', 'line Line 2.']);
});

for (const event of ['pause', 'change']) {
  test(`a save made on "${event}" fires the action that had yet to reach the game`, async () => {
    const files = {
      'a.json': pattern({ 1: { set: '$gold = 5', action: 'give lamp {dice(1000)}', npc: '{dice(1000)}' } }),
    };
    const [first, second] = [await engineWith(files), await engineWith(files, { seed: 2 })];
    for (const { engine, log } of [first, second]) engine.on('action', ({ text }) => void log.push(text));
    let save;
    first.engine.on(event, () => {
      save = first.engine.save();
    });
    first.engine.start('a');
    assert.deepEqual(second.engine.restore(save), { outcome: 'resumed', notes: [] });
    assert.match(second.log[1], /^give lamp \d+$/);
    assert.deepEqual(second.log, first.log);
  });
}
