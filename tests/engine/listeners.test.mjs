import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineWith, pattern } from './support.mjs';

const files = {
  'a.json': pattern({ a: { npc: 'Again?', character: { y: { text: 'Yes', followup: 'a' }, n: { text: 'No' } } } }),
  'b.json': pattern({ a: { npc: 'Bye.' } }),
};
const asking = ['line Again?', 'choices Yes|No'];

test('a listener can play a long game without deepening the stack', async () => {
  const { engine, log } = await engineWith(files);
  let turns = 0;
  engine.on('choices', () => engine.choose(++turns < 50_000 ? 0 : 1));
  engine.start('a');
  assert.equal(turns, 50_000);
  assert.deepEqual(log.slice(-4), [...asking, 'end finished', 'resume']);
});

test('choices that a line listener has moved past are not offered', async () => {
  const { engine, log } = await engineWith(files);
  const off = engine.on('line', () => {
    off();
    engine.start('b');
  });
  engine.start('a');
  assert.deepEqual(log, ['pause', 'line Again?', 'end replaced', 'resume', 'pause', 'line Bye.']);
  assert.equal(engine.waiting, 'advance');
});

test('an end listener can chain a conversation, and pause and resume still alternate', async () => {
  const { engine, log } = await engineWith(files);
  engine.on('end', ({ conversation }) => conversation === 'b' && engine.start('a'));
  engine.start('b');
  engine.advance();
  assert.deepEqual(log, ['pause', 'line Bye.', 'end finished', 'resume', 'pause', ...asking]);
});

test('a listener that throws is reported, and harms neither the others nor the engine', async () => {
  const { engine, log } = await engineWith(files);
  const thrown = new Error('broken sprite');
  const causes = [];
  engine.on('line', () => {
    throw thrown;
  });
  engine.on('line', () => log.push('later listener'));
  engine.on('error', ({ cause }) => causes.push(cause));
  engine.start('a');
  assert.deepEqual(log, ['pause', 'line Again?', 'error listener-failed', 'later listener', 'choices Yes|No']);
  assert.deepEqual(causes, [thrown]);
  for (let turn = 0; turn < 20_000; turn++) engine.choose(0);
  assert.equal(engine.waiting, 'choice');
});

test('dispose resumes the game once, also from inside a listener', async () => {
  const { engine, log } = await engineWith(files);
  engine.on('line', () => engine.dispose());
  engine.start('a');
  engine.dispose();
  assert.deepEqual(log, ['pause', 'line Again?', 'end stopped', 'resume']);
  assert.equal(engine.waiting, null);
  for (const use of [() => engine.start('a'), () => engine.load(files), () => engine.conversations]) {
    assert.throws(use, { code: 'disposed' });
  }
});

test('wrong arguments are refused in plain words and change nothing', async () => {
  const { engine, log } = await engineWith(files);
  engine.start('a');
  assert.throws(() => engine.choose('0'), /must be a number, not string/);
  assert.throws(() => engine.start(), /must be a string, not undefined/);
  assert.throws(() => engine.on('lines', () => {}), /no event "lines"/);
  assert.throws(() => engine.load('{}'), /an object of files/);
  assert.throws(() => engine.load({ 'b.json': files['b.json'], 'c.json': {} }), /parsed object/);
  assert.deepEqual(log, ['pause', ...asking]);
  engine.load({ 'a.json': files['a.json'] });
  assert.deepEqual(engine.conversations, ['a']);
});

test('an NPC handle talks within range, and never reaches the NPC who took its slot', async () => {
  const { engine } = await engineWith(files);
  const first = engine.addNpc('a', { x: 30, y: 0, range: 20 });
  assert.equal(first.talk(), 'too-far');
  engine.movePlayer(10, 0);
  assert.equal(engine.nearestNpc, first);
  first.remove();
  const second = engine.addNpc('b');
  assert.throws(() => first.moveTo(500, 0), { code: 'unknown-npc' });
  assert.equal(second.talk(), 'started');
});
