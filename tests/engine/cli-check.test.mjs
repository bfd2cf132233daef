import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { project } from './cli-support.mjs';
import { pattern, yarnNode } from './support.mjs';

const hello = pattern({ a: { npc: 'Hello.' } });
const controls = /(?!\n)[\p{Cc}\u202e]/u;

test('errors exit with 1, warnings alone with 0, and wrong usage with 2', (t) => {
  const { run, json } = project(t, {
    'warned.json': pattern({ a: { npc: 'Hello.' }, b: { npc: 'Lost.' } }),
    'broken.json': '{ "start": "a",\r\n\t"elements": { "a": { "followup": "b" } } }',
    'empty/notes.txt': '',
  });
  assert.equal(run('check', 'warned.json').status, 0);
  const { status, stdout } = run('check', 'broken.json');
  assert.equal(status, 1);
  assert.match(stdout, /^broken\.json:2:35: error: .* \[unknown-followup\]$/m);
  for (const args of [
    [],
    ['chek'],
    ['check'],
    ['check', 'absent'],
    ['check', 'empty'],
    ['check', '.', '--moves', 'x'],
  ]) {
    const wrong = run(...args);
    assert.deepEqual([wrong.status, wrong.stdout], [2, ''], args.join(' '));
  }
  assert.match(json('check', 'absent').error.message, /absent: no such file/);
  assert.equal(run('check', '--version').stdout.trim(), JSON.parse(readFileSync('package.json')).version);
  assert.match(run('check', '--help').stdout, /--no-playtest/);
});

test('the caret lines up after tabs, wide characters and controls, and in a very long line', (t) => {
  const line = (text) => `\t{ "start": "a",\t"elements": { "a": { "npc": "${text}", "followup": "gone" } } }`;
  const { run } = project(t, {
    'wide.json': `\ufeff${line('宿屋👩‍👩‍👧e\u0301\u009b')}`,
    'long.json': line('la '.repeat(50_000)) + ' '.repeat(9999),
  });
  for (const file of ['wide.json', 'long.json']) {
    const [, source, caret] = run('check', file).stdout.split('\n');
    const cells = source.replace(/宿|屋|👩‍👩‍👧/gu, '##').replace('\u0301', '');
    assert.equal(caret.indexOf('^'), cells.indexOf('"gone"'), file);
    assert.ok(cells.length <= 100, file);
  }
});

test('a folder gives its story files, broken ones too, and nothing else', (t) => {
  const stories = {
    'cast.json': '{ "characters": { "ada": {} } }',
    'cut.json': '{ "nam',
    'deep/INN.YARN': 'title: Inn\n---\nHello.\n===',
    'slip.json': '{ "start": "a", "elemnts": { "a": { "npc": "Hi." } } }',
  };
  const others = {
    'items.json': '[{ "name": "soup" }]',
    'map.json': '{ "width": 2, "height": 1, "tiles": [0, 1], "music": "fair" }',
    'package.json': '\ufeff{ "name": "game", "scripts": { "start": "vite" } }',
    'tsconfig.json': '{ /* none */ "compilerOptions": {}, }',
  };
  const { json } = project(t, {
    ...stories,
    ...others,
    'node_modules/a.json': hello,
    '.git/b.json': hello,
    'c.md': '',
  });
  const { files, skipped } = json('check', '.', './cast.json');
  assert.deepEqual([files, skipped], [Object.keys(stories), Object.keys(others)]);
  assert.equal(json('check', 'map.json').errors > 0, true);
});

test('images and sounds are looked for as a browser would ask for them', (t) => {
  const there = ['my%20inn.png?v=2', '../up.png', 'https://example.com/a.png', '//example.com/a.png', 'data:,'];
  const { json } = project(t, {
    'act #1/story.json': pattern(
      { a: { npc: 'Hello.' } },
      { backgrounds: [...there, 'gone.png', '/up.png', '/no.png'] },
    ),
    'act #1/my inn.png': '',
    'up.png': '',
  });
  const missing = (...args) => json('check', '.', ...args).findings.map(({ message }) => /\w+\.png/.exec(message)[0]);
  assert.deepEqual(missing(), ['gone.png']);
  assert.deepEqual(missing('--root', '.'), ['gone.png', 'no.png']);
});

const counting = `title: a\n---\n<<declare $n = 0>>\nWell?\n-> More.\n    <<set $n += 1>>\n    <<jump a>>\n-> At last. <<if $n == 500>>\n-> Go.\n===\n`;
const misspelt = `title: a
---
<<declare $quest = "none">>
-> Take it
    <<set $quest = "open">>
-> Finish [it] <<if $quest == "opne">>
    Ann: You win.
===
`;

test('it says "No problems" only when nothing is undecided', (t) => {
  const { run, json } = project(t, { 'a.yarn': counting });
  assert.match(
    run('check', '.').stdout,
    /4 reached, 0 unreachable, 0 undecided\.\n.*decided everything\.\nNo problems/,
  );
  const { status, stdout } = run('check', '.', '--moves', '20');
  assert.equal(status, 0);
  assert.match(stdout, /^a\.yarn:8:\d+: undecided: "At last\." may never play\.$[\s\S]*ran out of moves.*--moves/m);
  assert.doesNotMatch(stdout, /No problems/);
  assert.ok(
    json('check', '.', '--moves', '20').playtest.undecided.some(({ file, line }) => file === 'a.yarn' && line === 8),
  );
  assert.match(run('check', '.', '--no-playtest').stdout, /playtest was left out/);
});

test('--strict fails on a warning or an undecided line, unless it is silenced', (t) => {
  const { run } = project(t, {
    'counting.yarn': counting,
    'lucky.yarn': yarnNode('What are the odds? <<if random() == 0.123>>'),
    'excused.yarn': yarnNode('What are the odds? <<if random() == 0.123>> // palaver-ignore undecided'),
    'misspelt.yarn': misspelt,
    'silenced.yarn': misspelt.replace('-> Finish', '// palaver-ignore never-played: for the sequel\n$&'),
  });
  const status = (...args) => run('check', '--strict', ...args).status;
  assert.deepEqual([status('counting.yarn'), status('lucky.yarn'), status('excused.yarn')], [0, 1, 0]);
  assert.deepEqual([run('check', 'misspelt.yarn').status, status('misspelt.yarn'), status('silenced.yarn')], [0, 1, 0]);
});

test('a cause is told once, with the lines that it cuts off, also as SARIF', (t) => {
  const { run, read } = project(t, { 'act #1/a.yarn': misspelt });
  const { stdout } = run('check', '.', '--sarif', 'out.sarif');
  assert.match(stdout, /\$quest is never "opne"\. It can be "none" or "open"\.[\s\S]*a\.yarn:7.*You win\./);
  const { version, runs } = JSON.parse(read('out.sarif'));
  const [{ ruleId, level, message, locations, relatedLocations }, ...others] = runs[0].results;
  assert.deepEqual([version, ruleId, level, others], ['2.1.0', 'never-played', 'warning', []]);
  assert.match(message.text, /\\\[it\\\]/);
  const { artifactLocation, region } = locations[0].physicalLocation;
  assert.deepEqual([artifactLocation.uri, region.startLine, relatedLocations.length], ['act%20%231/a.yarn', 6, 2]);
  assert.equal(run('check', '--sarif', 'act #1/a.yarn', '.').status, 2);
  assert.equal(read('act #1/a.yarn'), misspelt);
});

test('--line gives the verdict on one line, with a command that plays up to it', (t) => {
  const { run, shell } = project(t, { 'a.yarn': misspelt.replace('opne', 'open'), 'b.yarn': misspelt });
  const { stdout } = run('check', 'a.yarn', '--line', './a.yarn:7');
  assert.match(stdout, /^a\.yarn:7:\d+: reached: .*You win\./m);
  assert.match(shell(/palaver play .*/.exec(stdout)[0]).stdout, /You win\./);
  assert.match(run('check', 'b.yarn', '--line', 'b.yarn:7').stdout, /^b\.yarn:7:\d+: unreachable: /m);
  assert.equal(run('check', 'a.yarn', '--line', 'a.yarn:1').status, 2);
});

test("a finding's command reproduces it in a shell, whatever the names hold", (t) => {
  const names = [
    ['-it\'s $HOME "x" `y`!.json', "--json it's $(echo a) *"],
    ["=é\n\u001b[31m'\\.json", 'nul\0 esc\u001b[2J\u009b\u202e'],
  ];
  for (const [file, key] of names) {
    // It takes walking out of one conversation, a choice in another, and a six.
    const conversations = {
      lend: {
        start: 'a',
        elements: { a: { npc: 'Hold this.', set: '$n = 0', character: { b: { text: 'No.', set: '$n = 1' } } } },
      },
      [key]: {
        start: 'a',
        elements: {
          a: { npc: `${key}?`, character: { no: { text: 'No.' }, yes: { text: key, followup: 'b' } } },
          b: { if: 'dice(6) == 6', npc: '{1 / $n}' },
        },
      },
    };
    const { run, json, shell } = project(t, { [file]: JSON.stringify({ variables: { n: 1 }, conversations }) });
    const finding = json('check', '--json', `./${file}`).findings.find(({ code }) => code === 'invalid-number');
    assert.match(finding.command, /--choose 2 --leave 1 --luck 5/);
    const { stdout } = run('check', `./${file}`);
    assert.ok(stdout.includes(finding.command));
    const played = shell(`${finding.command} --record t.txt`);
    assert.equal(played.status, 1, played.stderr);
    assert.match(played.stdout, /walked out[\s\S]*\[invalid-number\]/);
    const [replayed] = json('test', 't.txt').results;
    assert.deepEqual([replayed.difference, replayed.problem], [[], 'The story ran into an error.']);
    const others = [run('check', '.', '--json').stdout, run('check', `./${file}x`).stderr, run(`x${file}`).stderr];
    for (const output of [stdout, played.stdout, ...others]) assert.doesNotMatch(output, controls);
  }
});

test('a closed pipe ends quietly', (t) => {
  const { shell } = project(t, { 'story.json': pattern({ a: { npc: 'On and on. '.repeat(99), followup: 'a' } }) });
  const { stdout, stderr } = shell('palaver play . | head -1');
  assert.deepEqual([stdout, stderr], ['== story ==\n', '']);
});
