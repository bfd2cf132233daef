import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { project } from './cli-support.mjs';
import { pattern } from './support.mjs';

const pay = { text: 'Pay.', if: '$gold >= 10', locked: 'Needs 10', action: ['wait 9999', 'row north'], followup: 'b' };
const ferry = pattern(
  {
    a: { npc: '[b]Ten[/b] gold, {$name}.', timeout: 5, character: { pay, no: { text: 'No.' } } },
    b: { npc: 'Mind the step.\nSeat {dice(1000000)}.' },
  },
  { name: 'Ferryman', variables: { gold: 0, name: 'friend' } },
);

test('play shows speakers, responses and actions, and does not wait', (t) => {
  const { run, json } = project(t, { 'ferry.json': ferry });
  const args = ['play', '.', '--set', '$gold=10', '--set', 'name=007', '--choose', '1', '--seed', '3'];
  const { status, stdout } = run(...args);
  assert.equal(status, 0);
  assert.deepEqual(stdout.replace(/Seat \d+/, 'Seat').split('\n'), [
    '== ferry ==',
    'Ferryman: Ten gold, 007.',
    '  1. Pay.',
    '  2. No.',
    '  0. (let the 5 s run out)',
    '> Pay.',
    '',
    '  * wait 9999',
    '  * row north',
    'Ferryman: Mind the step.',
    '       Seat.',
    '-- the end --',
    '',
  ]);
  assert.equal(run(...args).stdout, stdout);
  const { entries } = json('play', '.', '--start', 'ferry', '--start', 'ferry', '--choose', '0');
  assert.equal(entries.map(({ type }) => type).join(' '), 'start line choices choose end start line choices stop');
});

test('a wrong choice, key or setting is a clear error', (t) => {
  const { run } = project(t, { 'ferry.json': ferry });
  for (const [args, message] of [
    ['--choose 3', /Choice 1 of --choose: There is no response 3\. Pick from 1 to 2/],
    ['--choose 1', /"Pay\.", is locked \(Needs 10\)/],
    ['--choose 2,1,1', /has 1,1 left over/],
    ['--choose one', /"one" should be a whole number/],
    ['--choose 2 --leave 9', /stopped before line 9/],
    ['--start fery', /Did you mean "ferry"/],
    ['--set gold=lots', /holds a number/],
    ['--set gold', /NAME=VALUE/],
    ['--record ferry.json', /is not a transcript/],
  ]) {
    const { status, stderr } = run('play', '.', ...args.split(' '));
    assert.equal(status, 2, args);
    assert.match(stderr, message);
  }
});

test('a transcript replays from anywhere, as an editor saves it, and shows what has changed', (t) => {
  const { run, write, folder } = project(t, { 'my story/ferry.json': ferry, 'tests/notes.txt': 'Not one.' });
  run('play', 'my story', '--set', 'gold=10', '--choose', '1', '--record', 'tests/pay.txt');
  const recorded = readFileSync(join(folder, 'tests/pay.txt'), 'utf8');
  assert.match(recorded, /^\$ palaver play '\.\.\/my story' --start ferry --choose 1 --set gold=10 --seed \d+\n/);
  write('tests/pay.txt', `\ufeff${recorded.replaceAll('\n', ' \r\n')}`);
  assert.equal(run('test', 'tests').status, 0);

  write('my story/ferry.json', ferry.replace('Mind', 'Watch'));
  const changed = run('test', '.');
  assert.equal(changed.status, 1);
  assert.match(changed.stdout, /- Ferryman: Mind the step\.\n {2}\+ Ferryman: Watch the step\./);
  assert.match(run('test', '.', '--update').stdout, /^updated/);
  assert.equal(run('test', '.').status, 0);

  write('my story/ferry.json', ferry.replace('>= 10', '>= 11'));
  const locked = run('test', '.', '--update');
  assert.equal(locked.status, 1);
  assert.match(locked.stdout, /\+ {3}1\. Pay\. \(locked: Needs 10\)[\s\S]*is locked/);
});

test('on a terminal it asks again after a wrong answer, and a play that was quit replays', (t) => {
  const { run, type } = project(t, { 'ferry.json': ferry });
  const starts = ['--start', 'ferry', '--start', 'ferry', '--start', 'ferry'];
  const { status, stdout } = type('1\nwhat\n2\nq\n', ['play', '.', ...starts, '--record', 'play.txt']);
  assert.equal(status, 0);
  assert.match(stdout, /is locked.*Type a response's number.*> No\..*walked out.*--choose 2 --leave 2/s);
  assert.ok(stdout.includes('\x1b[1mTen\x1b[0m'));
  assert.equal(run('test', 'play.txt').status, 0);
  assert.ok(!type('', ['check', '.'], { NO_COLOR: '1' }).stdout.includes('\x1b'));
});

test('a story that does not load is shown with its errors', (t) => {
  const { status, stdout } = project(t, { 'ferry.json': ferry.replace('"followup":"b"', '"followup":"c"') }).run(
    'play',
    '.',
  );
  assert.equal(status, 1);
  assert.match(stdout, /unknown-followup[\s\S]*\^/);
});

test('init writes a story that passes check, and never overwrites', (t) => {
  const { run, json, folder } = project(t, { 'mine/story.json': 'mine' });
  assert.equal(json('init', 'new/game').files.length, 4);
  const { findings, playtest } = json('check', 'new');
  assert.deepEqual([findings, playtest.coverage], [[], 'complete']);
  assert.equal(run('init', 'mine').status, 2);
  assert.deepEqual(readdirSync(join(folder, 'mine')), ['story.json']);
  assert.equal(readFileSync(join(folder, 'mine/story.json'), 'utf8'), 'mine');
});
