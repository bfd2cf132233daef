import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { createEngine, heapBytesInUse, PalaverError } from 'palaver';
import { serve } from '../../scripts/serve.mjs';
import { engineWith, pattern } from './support.mjs';

const hello = pattern({ a: { npc: 'Hello.', character: { b: { text: 'Hi.', followup: 'a' } } } });

// This must come first: the first load that succeeds is shared by all later engines.
test('a missing or wrong WASM names its address, and the next try may use a wrong content type', async (context) => {
  const wasm = readFileSync('dist/palaver.wasm');
  const server = await serve({
    '/page': (_, response) => response.end('<!doctype html>'),
    '/dist': 'dist',
    '/as-text': (_, response) => response.setHeader('content-type', 'text/plain').end(wasm),
  });
  context.after(() => server.close());
  await assert.rejects(createEngine({ wasm: `${server.url}gone.wasm` }), /gone\.wasm: the server answered 404/);
  await assert.rejects(createEngine({ wasm: `${server.url}page/palaver.wasm` }), { code: 'wasm-unavailable' });
  await assert.rejects(createEngine({ wasm: `${server.url}dist/palaver-tools.wasm` }), { code: 'wasm-unavailable' });
  assert.deepEqual((await createEngine({ wasm: `${server.url}as-text/palaver.wasm` })).conversations, []);
});

test('any text comes through whole, as a string or as bytes', async () => {
  const { engine, log } = await engineWith({});
  const prose = fc.string({ unit: 'binary' }).filter((text) => !/[[{\\]/.test(text));
  const property = fc.property(prose, prose, fc.boolean(), (npc, text, asBytes) => {
    const story = pattern({ a: { npc, character: { b: { text } } } });
    engine.stop();
    engine.load({ 'a.json': asBytes ? new TextEncoder().encode(`\uFEFF${story}\r\n`) : story });
    engine.start('a');
    assert.deepEqual(log.slice(-2), [`line ${npc}`, `choices ${text}`]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a damaged file loads or is refused with a position, and the engine lives on', async () => {
  const { engine } = await engineWith({ 'a.json': hello });
  const edits = fc.array(fc.tuple(fc.nat(hello.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(edits, (changes) => {
    const bytes = new TextEncoder().encode(hello);
    for (const [offset, byte] of changes) bytes[offset] = byte;
    try {
      engine.load({ 'a.json': bytes });
    } catch (error) {
      assert.ok(error instanceof PalaverError);
      assert.ok(error.diagnostics.some(({ file, line, column }) => file === 'a.json' && line > 0 && column > 0));
    }
    engine.start('a');
    engine.stop();
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a file at the size limit loads, and one past it is refused', async () => {
  const { engine } = await engineWith({});
  const limit = 64 * 1024 * 1024;
  const full = hello.padEnd(limit);
  engine.load({ 'a.json': full });
  assert.throws(() => engine.load({ 'b.json': `${full} ` }), /b\.json:1:1: .*64 MiB/);
  assert.throws(() => engine.load({ 'b.json': `${full.slice(0, -1)}é` }), /64 MiB/);
  assert.throws(() => engine.load({ 'b.json': full, 'c.json': full, 'd.json': hello }), /d\.json.*128 MiB/);
  assert.throws(() => engine.load({ 'b.json': '['.repeat(1_000_000) }), /200 levels/);
  assert.deepEqual(engine.conversations, ['a']);
  engine.dispose();
});

test('a flood of errors is cut short', async () => {
  const { engine } = await engineWith({});
  const elements = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`e${i}`, { followup: `x${i}` }]));
  assert.throws(
    () => engine.load({ 'a.json': pattern(elements) }),
    ({ diagnostics }) => diagnostics.length === 1001 && diagnostics.at(-1).code === 'too-many-errors',
  );
});

test('engines give their memory back', async () => {
  const cycle = async () => {
    const { engine } = await engineWith({ 'a.json': hello });
    engine.start('a');
    engine.load({ 'a.json': hello });
    assert.throws(() => engine.load({ 'a.json': '{' }));
    engine.dispose();
  };
  const before = await heapBytesInUse();
  for (let round = 0; round < 300; round++) await cycle();
  assert.ok((await heapBytesInUse()) - before < 1000);
});

test('the engine runs in a worker', async () => {
  const source = `import('palaver').then(async ({ createEngine }) => {
    const { parentPort, workerData } = require('node:worker_threads');
    const engine = await createEngine();
    engine.on('line', ({ text }) => parentPort.postMessage(text));
    engine.load({ 'a.json': workerData });
    engine.start('a');
  })`;
  const worker = new Worker(source, { eval: true, workerData: hello });
  assert.equal(await new Promise((resolve, reject) => worker.on('message', resolve).on('error', reject)), 'Hello.');
});

test('a line that was shown has its new text after a reload, and the history keeps the old', async () => {
  const story = (word) => ({
    'a.json': JSON.stringify({
      name: `${word} Ada`,
      start: '1',
      elements: { 1: { npc: `${word} line 語👩`, character: { 2: { text: `${word} reply`, followup: '1' } } } },
    }),
  });
  const { engine, log } = await engineWith(story('Old'));
  engine.start('a');
  engine.choose(0);
  engine.load(story('Mid'));
  engine.load(story('New'));
  engine.choose(0);
  const shown = (word) => [`line ${word} line 語👩`, `choices ${word} reply`];
  assert.deepEqual(log, ['pause', ...['Old', 'Old', 'Mid', 'New', 'New'].flatMap(shown)]);
  assert.deepEqual(engine.history.slice(0, 2), [
    { speaker: 'Old Ada', text: 'Old line 語👩', choice: 'Old reply' },
    { speaker: 'New Ada', text: 'New line 語👩', choice: 'New reply' },
  ]);
});

test('numbers pass through a story and a save exactly, and one that is too large is refused', async () => {
  const numbers = { a: 0.1, b: -1e-7, c: 1e21, d: 1.7976931348623157e308, e: 123456789012345680, f: 5e-324 };
  const { engine } = await engineWith({ 'a.json': JSON.stringify({ variables: numbers }) });
  for (const name of Object.keys(numbers)) engine.set(name, engine.get(name));
  assert.deepEqual(JSON.parse(engine.save()).variables, numbers);
  assert.throws(() => engine.load({ 'a.json': '{ "variables": { "a": 2e308 } }' }), /number is too large/);
});
