import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorkbench } from 'palaver/tools';
import { check, summary } from './playtest-support.mjs';
import { pattern, speechStory } from './support.mjs';

const checkOnly = (elements, more) => check(speechStory(elements, more), { moves: 0 });
const messages = ({ findings }) => findings.map(({ code, message }) => `${code}: ${message}`);
const hello = { npc: 'Hello.' };

test('a sound story has no findings, and no moves means no playtest', () => {
  assert.deepEqual(checkOnly({ hello }), { loaded: true, findings: [], files: [], playtest: null });
});

test('load errors are findings, and the loaded story stays as it is', async () => {
  const workbench = await createWorkbench();
  workbench.load({ 'kept.json': pattern({ hello }) });
  const report = workbench.check({ 'a.json': pattern({ hello: { ...hello, followup: 'gone' } }) });
  assert.deepEqual([report.loaded, report.playtest, report.findings[0].severity], [false, null, 'error']);
  assert.deepEqual(workbench.conversations, ['kept']);
});

test('a stretch or a ring that nothing leads to is named once', () => {
  const line = (npc, followup) => ({ npc, followup });
  const lost = {
    tail: line('Tail'),
    head: line('Head', 'tail'),
    ping: line('Ping', 'pong'),
    pong: line('Pong', 'ping'),
  };
  assert.deepEqual(messages(checkOnly({ hello, ...lost })), [
    'unreachable: Nothing leads to "Head", or the 1 after it.',
    'unreachable: Nothing leads to "Ping", or the 1 after it.',
  ]);
});

test('every kind of way on counts as leading somewhere', () => {
  const ways = [
    { if: 'dice(2) == 1', else: 'there' },
    { nextStart: 'there' },
    { call: { element: 'there' } },
    { jump: { element: 'there' } },
    { branch: [{ if: 'dice(2) == 1', followup: 'there' }] },
    { from: { member: { ...hello, followup: 'there' } } },
    { character: { reply: { text: 'Go', followup: 'there' } } },
  ];
  for (const way of ways) assert.deepEqual(messages(checkOnly({ first: { ...hello, ...way }, there: hello })), []);
});

test('a line whose condition never holds is found by playing', () => {
  const elements = { first: { set: '$gold = 3', followup: 'rich' }, rich: { npc: 'Rich!', if: '$gold > 3' } };
  const [message, ...others] = messages(check({ 'a.json': pattern(elements) }));
  assert.match(
    message,
    /^never-played: \$gold is never more than 3\. It can be 0 or 3\..* No play can reach "Rich!"\.$/,
  );
  assert.deepEqual(others, []);
});

test('a variable that is never set or never read is named, unless it is listed as the game’s', () => {
  const elements = { hello: { npc: 'Hello, {$name}.', set: '$visits += 1' } };
  const variables = { name: 'Wren', visits: 0 };
  assert.deepEqual(messages(checkOnly(elements, { variables })), [
    'never-set: Nothing sets $name. If the game does, list its values under "host".',
    'never-read: Nothing reads $visits. If only the game does, list it under "host".',
  ]);
  assert.deepEqual(messages(checkOnly(elements, { variables, host: { variables: { $name: 'Ada', visits: 0 } } })), []);
});

test('a face, a background or a sound with no file is named once', () => {
  const line = { ...hello, speaker: 'ada', face: 'glad', stage: { background: 'pond', sound: 'splash' } };
  const found = messages(checkOnly({ one: { ...line, followup: 'two' }, two: line }));
  assert.deepEqual(found, [
    'missing-face: No picture is given for the face "glad". List it under the "faces" of "ada".',
    'missing-asset: No file is given for "pond". List it under "backgrounds".',
    'missing-asset: No file is given for "splash". List it under "sounds".',
  ]);
});

test('the files that a story names are listed for the caller to look for', () => {
  const assets = {
    characters: { ada: { faces: { glad: 'glad.png' } } },
    backgrounds: { pond: 'art/pond.png' },
    sounds: { splash: 'splash.wav' },
    music: { reel: { loud: 'reel.ogg' } },
  };
  const { files } = check({ 'story/a.json': pattern({ hello }, assets) });
  assert.deepEqual(
    files.map(({ url }) => url),
    ['story/glad.png', 'story/art/pond.png', 'story/splash.wav', 'story/reel.ogg'],
  );
  for (const { ifMissing } of files) {
    assert.deepEqual([ifMissing.severity, ifMissing.code, ifMissing.file], ['error', 'missing-file', 'story/a.json']);
  }
});

test('a mistake under "host" is an error, and nothing is played on a wrong footing', () => {
  const mistakes = [
    [{ variables: { gols: 1 } }, 'unknown-variable', /gold/],
    [{ variables: { gold: ['much'] } }, 'wrong-type', /number/],
    [{ functions: { luck: [] } }, 'wrong-type', /one value or more/],
    [{ starts: ['b'] }, 'unknown-conversation', /"b"/],
  ];
  for (const [host, code, message] of mistakes) {
    const report = check({ 'a.json': pattern({ hello: { npc: '{$gold}', set: '$gold = 1' } }, { host }) });
    assert.deepEqual([summary(report), report.playtest], [[`error ${code}`], null]);
    assert.match(report.findings[0].message, message);
  }
});
