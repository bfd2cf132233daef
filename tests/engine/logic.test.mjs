import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineWith, pattern } from './support.mjs';

const saying = (npc, options) =>
  engineWith({ 'a.json': pattern({ 1: { npc, followup: 1 } }, { variables: { gold: 4, name: '' } }) }, options);

function linesOf(engine, count) {
  engine.start('a');
  for (let line = 1; line < count; line++) engine.advance();
  return engine.history.map(({ text }) => text);
}

test('a function gets typed arguments and may read the engine', async () => {
  const { engine, log } = await saying("{ask(1.5, 'é', true)}");
  engine.defineFunction('ask', (...args) => JSON.stringify([...args, engine.get('gold')]));
  engine.start('a');
  assert.deepEqual(log, ['pause', 'line [1.5,"é",true,4]']);
});

test('a function cannot change the engine under the story', async () => {
  const { engine, log } = await saying('{meddle()}');
  const save = engine.save();
  const calls = {
    set: ['gold', 1],
    start: ['a'],
    advance: [],
    choose: [0],
    stop: [],
    back: [],
    reveal: [],
    save: [],
    restore: [save],
    load: [{ 'b.json': pattern({ 1: { npc: 'B' } }) }],
    defineFunction: ['meddle', () => 1],
    dispose: [],
  };
  engine.defineFunction('meddle', () => {
    for (const [name, args] of Object.entries(calls))
      assert.throws(() => engine[name](...args), { code: 'busy' }, name);
    return 'refused';
  });
  engine.start('a');
  assert.deepEqual([log, engine.get('gold'), engine.conversations], [['pause', 'line refused'], 4, ['a']]);
});

test('a function that throws or gives no value is an error, and the game resumes', async () => {
  const cause = new Error('no bag');
  const thrower = () => {
    throw cause;
  };
  const { engine, log } = await saying('{ask() + 1}');
  const faults = [];
  engine.on('error', (fault) => faults.push(fault));
  for (const [call, code, message] of [
    [thrower, 'function-failed', /^ask\(\) failed: no bag/],
    [async () => 1, 'function-failed', /promise/],
    [() => null, 'function-failed', /must return/],
    [() => ['x'], 'function-failed', /must return/],
    [() => Number.NaN, 'function-failed', /finite/],
    [() => 1n, 'function-failed', /must return/],
    [() => undefined, 'type-mismatch', /needs a number/],
    [() => true, 'type-mismatch', /needs a number/],
    [() => 'x'.repeat(2 ** 20 + 1), 'too-large', /1 MiB/],
  ]) {
    engine.defineFunction('ask', call);
    engine.start('a');
    assert.deepEqual(log.splice(0), ['pause', `error ${code}`, 'end error', 'resume']);
    assert.match(faults.at(-1).message, message);
    assert.equal(faults.at(-1).cause, call === thrower ? cause : undefined);
  }
});

test('half a surrogate pair from the game becomes a replacement character, and saves', async () => {
  const { engine, log } = await saying('{$name} {half()}');
  engine.set('name', 'a\ud83d');
  engine.defineFunction('half', () => '\udc69b');
  engine.start('a');
  assert.equal(engine.restore(engine.save()).outcome, 'resumed');
  assert.equal(log.at(-1), 'line a\ufffd \ufffdb');
});

test('values come back from a save exactly', async () => {
  const { engine } = await saying('.');
  const numbers = [0.1 + 0.2, 1 / 3, -1e-300, 5e-324, Number.MAX_VALUE, 2 ** 53 + 2, 1e21, 123456.789e-7];
  for (const value of [...numbers, '', '\0\n\u2028"\\', '// 👩‍👩‍👧']) {
    const name = typeof value === 'number' ? 'gold' : 'name';
    engine.set(name, value);
    engine.restore(engine.save());
    assert.equal(engine.get(name), value);
  }
});

test('change tells of each new value, from the story, the game, back() and restore()', async () => {
  const { engine } = await engineWith({
    'a.json': pattern({ 1: { npc: '.', set: ['$gold += 1', '$gold *= 2', '$met = false'], followup: 1 } }),
  });
  const save = engine.save();
  const changes = [];
  engine.on('change', ({ name, previous, value }) => changes.push(`${name} ${previous}>${value}`));
  engine.set('gold', 1);
  engine.set('$gold', 1);
  engine.start('a');
  engine.advance();
  engine.back();
  engine.restore(save);
  assert.deepEqual(changes, ['gold 0>1', 'gold 1>4', 'gold 4>10', 'gold 10>4', 'gold 4>0']);
});

test('the history keeps the last 200 lines, and back() goes as far', async () => {
  const { engine } = await engineWith({ 'a.json': pattern({ 1: { npc: '{$n}', set: '$n += 1', followup: 1 } }) });
  assert.deepEqual(
    linesOf(engine, 450),
    Array.from({ length: 200 }, (_, at) => String(251 + at)),
  );
  let steps = 0;
  while (engine.back()) steps++;
  assert.deepEqual([steps, engine.get('n'), engine.history.length], [199, 251, 1]);
});

test('a random group deals every line once a round, and never one twice running', async () => {
  const from = Object.fromEntries([...'abcd'].map((npc) => [npc, { npc }]));
  const orders = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const { engine } = await engineWith(
      { 'a.json': pattern({ g: { pick: 'random', from, followup: 'g' } }) },
      { seed },
    );
    const dealt = linesOf(engine, 40).join('');
    assert.doesNotMatch(dealt, /(.)\1/);
    for (const round of dealt.match(/.{4}/g)) assert.equal(new Set(round).size, 4);
    orders.add(dealt);
  }
  assert.equal(orders.size, 20);
});

test('a seed fixes the rolls, and without one each engine has its own', async () => {
  const rolls = async (options) => linesOf((await saying('{dice(6)}', options)).engine, 100);
  assert.deepEqual(await rolls({ seed: 0 }), await rolls({ seed: 0 }));
  assert.notDeepEqual(await rolls({ seed: 1 }), await rolls({ seed: 2 }));
  assert.notDeepEqual(await rolls({}), await rolls({}));
  assert.deepEqual(new Set(await rolls({ seed: 1 })), new Set('123456'));
});
