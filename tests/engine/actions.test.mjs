import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'palaver';
import { deferred, engineWith, pattern } from './support.mjs';

const settled = () => new Promise(setImmediate);

const withAction = (action = { name: 'play', args: ['darts', 3, true], result: '$score' }) =>
  engineWith({
    'a.json': pattern({ 1: { action, npc: 'Scored {$score}.' } }, { variables: { score: 0 } }),
    'b.json': pattern({ 1: { npc: 'Elsewhere.' } }),
  });

const FAILED = ['pause', 'error action-failed', 'end error', 'resume'];

test('a handler gets the arguments, a listener the whole action, and the first result is stored', async () => {
  const { engine, log } = await withAction();
  const calls = [];
  engine.on('action', (action) => calls.push(action));
  engine.defineAction('play', (...args) => calls.push(args) + 40);
  engine.start('a');
  const args = ['darts', 3, true];
  assert.deepEqual(calls, [args, { name: 'play', args, text: 'play darts 3 True' }]);
  assert.deepEqual(log, ['pause', 'line Scored 41.']);
});

test('the story waits for every promise, and refuses to be moved meanwhile', async () => {
  const { engine, log } = await withAction();
  const [game, animation] = [deferred(), deferred()];
  engine.defineAction('play', () => game.promise);
  engine.on('action', () => animation.promise);
  engine.start('a');
  game.resolve(7);
  await settled();
  assert.equal(engine.waiting, 'host');
  assert.throws(() => engine.advance(), { code: 'wrong-call' });
  assert.equal(engine.back(), false);
  animation.resolve();
  await settled();
  assert.deepEqual(log, ['pause', 'line Scored 7.']);
});

test('an action that nobody handles is reported, and the story goes on', async () => {
  const { engine, log } = await withAction('give lamp');
  engine.on('error', ({ message }) => log.push(message.match(/"give"/)?.[0]));
  engine.start('a');
  assert.deepEqual(log, ['pause', 'error unhandled-action', '"give"', 'line Scored 0.']);
});

const cause = new Error('no darts');
for (const [what, handler] of Object.entries({
  rejection: () => Promise.reject(cause),
  throw: () => {
    throw cause;
  },
})) {
  test(`a ${what} is an error with its cause and place, and the game resumes`, async () => {
    const { engine, log } = await withAction();
    let fault;
    engine.on('error', (error) => {
      fault = error;
    });
    engine.defineAction('play', handler);
    engine.start('a');
    await settled();
    assert.deepEqual(log, FAILED);
    assert.deepEqual([fault.cause, fault.file, fault.message], [cause, 'a.json', 'The action "play" failed: no darts']);
  });
}

test('a result that the variable cannot hold is an error', async () => {
  for (const result of ['seven', Number.NaN, {}, undefined]) {
    const { engine, log } = await withAction();
    engine.defineAction('play', () => result);
    engine.start('a');
    assert.deepEqual([log[1], engine.get('score'), engine.waiting], ['error type-mismatch', 0, null]);
  }
});

for (const [call, interrupt] of Object.entries({
  stop: (engine) => engine.stop(),
  start: (engine) => engine.start('b'),
  'a second start of the same': (engine) => engine.start('a'),
  restore: (engine) => engine.restore(engine.save()),
  dispose: (engine) => engine.dispose(),
})) {
  test(`a promise that settles after ${call} changes nothing`, async () => {
    for (const outcome of ['resolve', 'reject']) {
      const { engine, log } = await withAction();
      const games = [];
      engine.defineAction('play', () => games[games.push(deferred()) - 1].promise);
      engine.on('change', () => log.push('change'));
      engine.start('a');
      interrupt(engine);
      const before = [engine.waiting, ...log];
      games[0][outcome](9);
      await settled();
      assert.deepEqual([engine.waiting, ...log], before);
    }
  });
}

test('a save made by a handler does not fire that action again, and does fire the next', async () => {
  const { engine, log } = await withAction(['checkpoint', 'give lamp']);
  let save;
  engine.defineAction('checkpoint', () => {
    save = engine.save();
  });
  engine.on('action', ({ name }) => void log.push(name));
  engine.start('a');
  engine.stop();
  log.length = 0;
  engine.restore(save);
  assert.deepEqual(log, ['pause', 'give', 'line Scored 0.']);
});

test('a handler may start another conversation', async () => {
  const { engine, log } = await withAction(['leave', 'never']);
  engine.defineAction('leave', () => engine.start('b'));
  engine.start('a');
  assert.deepEqual(log, ['pause', 'end replaced', 'resume', 'pause', 'line Elsewhere.']);
});

test('a long run of actions does not overflow the stack', async () => {
  const { engine } = await engineWith({
    'a.json': pattern({
      1: { if: '$n < 20000', else: 2, set: '$n += 1', action: 'tick', followup: 1 },
      2: { npc: '.' },
    }),
  });
  let ticks = 0;
  engine.defineAction('tick', () => void ticks++);
  engine.start('a');
  assert.deepEqual([ticks, engine.waiting], [20000, 'advance']);
});

test('wait holds the story for its seconds', async (context) => {
  const { engine, log } = await withAction('wait 1.5');
  context.mock.timers.enable({ apis: ['setTimeout'] });
  engine.start('a');
  context.mock.timers.tick(1499);
  await settled();
  assert.equal(engine.waiting, 'host');
  context.mock.timers.tick(1);
  await settled();
  assert.deepEqual(log, ['pause', 'line Scored 0.']);
});

test('wait without a number is an error', async () => {
  for (const action of ['wait', 'wait 2s']) {
    const { engine, log } = await withAction(action);
    engine.start('a');
    assert.deepEqual(log, FAILED);
  }
});

test('an observer hears each action, and handles only those that it responds to', async () => {
  const engine = await createEngine();
  const elements = {
    a: { action: 'wink', followup: 'b' },
    b: { action: { name: 'dice', result: '$score' }, followup: 'c' },
    c: { npc: '{$score}' },
  };
  engine.load({ 'a.json': JSON.stringify({ start: 'a', elements }) });
  const heard = [];
  engine.on('error', ({ code }) => heard.push(code));
  const off = engine.observeActions(({ name }, respondWith) => {
    heard.push(name);
    if (name === 'dice') respondWith(6);
  });
  engine.start('a');
  assert.deepEqual([heard.splice(0), engine.get('score')], [['wink', 'unhandled-action', 'dice'], 6]);
  off();
  engine.start('a');
  assert.ok(!heard.includes('wink'));
});
