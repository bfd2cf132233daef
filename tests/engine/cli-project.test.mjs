import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { test } from 'node:test';
import { cli, project } from './cli-support.mjs';
import { engineWith, playOut, yarnNode } from './support.mjs';

const lock = (text) => createHash('sha256').update(text).digest('hex').slice(0, 8);
const script = [
  '<<declare $n = 2>>',
  '<<declare $who = "Bo">>',
  'Ines: {$who}, tu as {$n} pièces. #line:coins',
  String.raw`Porte \#1 #line:door`,
  'Ines: Au revoir. #line:bye',
  'Ines: À demain. #line:later',
  '<<shake 2>>',
  '-> Oui: merci #line:yes',
];
const table = [
  ['language', 'id', 'text', 'file', 'node', 'lineNumber', 'lock', 'comment'],
  ['de', 'line:coins', '"Ina: {1} Münzen, {0}; ""viel""."', 'a.yarn', 'a', 5, lock('Ines: {0}, tu as {1} pièces.'), ''],
  ['de', 'line:door', 'Tür #1 {zu}', 'a.yarn', 'a', 6, lock('Porte #1'), ''],
  ['de', 'line:bye', 'Ina: Hallo.', 'a.yarn', 'a', 7, lock('Ines: Bonjour.'), ''],
  ['de', 'line:later', '(NEEDS UPDATE) Ina: Bald.', 'a.yarn', 'a', 8, lock('Ines: À demain.'), ''],
  ['de', 'line:yes', 'Ja: danke', 'a.yarn', 'a', 10, lock('Oui: merci'), ''],
  ['de', 'line:gone', 'Weg.', 'a.yarn', 'a', 11, '', ''],
];
const csv = (delimiter = ',') => table.map((row) => row.join(delimiter)).join('\r\n');
const game = {
  'game (1)/Game.yarnproject': `\ufeff{ "projectFileVersion": 3, // made by the editor
    "sourceFiles": ["**/*.yarn", "../common/*.yarn"], "excludeFiles": ["**/*~/*", "Drafts"], "baseLanguage": "fr",
    "localisation": { "fr": {}, "de": { "strings": "text\\\\de.csv" } }, "definitions": "Game.ysls.json", }`,
  'game (1)/Game.ysls.json': JSON.stringify({
    Commands: [{ YarnName: 'shake', Parameters: [{ Type: 'number' }, { Type: 'bool', DefaultValue: 'false' }] }],
  }),
  'game (1)/scripts/a.yarn': yarnNode(script.join('\n')),
  'game (1)/drafts/a.yarn': 'Not a script.',
  'game (1)/Samples~/a.yarn': 'Nor this.',
  'game (1)/text/de.csv': csv(),
  'common/b.yarn': yarnNode('<<set $n = 3>>\n<<set $who = "Al">>', 'b'),
};
const path = 'game (1)/Game.yarnproject';
const own = [path, 'game (1)/Game.ysls.json', 'game (1)/scripts/a.yarn', 'common/b.yarn'];

test('play, check and edit take the files that a project names', async (t) => {
  const { run, json, folder } = project(t, game);
  assert.match(run('play', path, '--start', 'a').stdout, /Ines: Bo, tu as 2 pièces/);
  const { files, findings } = json('check', path);
  assert.deepEqual(files, own);
  assert.deepEqual(
    findings.map(({ message }) => message),
    ['game (1)/text/de.csv has not been imported. Run palaver strings.'],
  );
  const editor = spawn(process.execPath, [cli, 'edit', path, '--port', '0', '--json'], { cwd: folder });
  t.after(() => editor.kill());
  const served = JSON.parse((await once(editor.stdout, 'data'))[0]);
  assert.deepEqual(served.files.toSorted(), own.toSorted());
});

test('its definitions, of either version, declare its commands and functions', (t) => {
  const { json, write } = project(t, game);
  const calls = [
    '<<shkae 2>>',
    '<<shake hard>>',
    '<<shake 1 hard>>',
    '<<fade>>',
    '<<list 1 2 3>>',
    '<<list>>',
    '<<shake {name(1)}>>',
  ];
  write('common/b.yarn', yarnNode(calls.join('\n'), 'b'));
  const parameters = [{ type: 'number' }, { type: 'string', isParamsArray: true }];
  write(
    'game (1)/Game.ysls.json',
    JSON.stringify({
      commands: [
        { yarnName: 'shake', parameters: [{ type: 'number' }, { type: 'bool', defaultValue: '' }] },
        { yarnName: 'list', parameters },
      ],
      functions: [{ yarnName: 'name', parameters: [{ type: 'number' }], return: { type: 'string' } }],
    }),
  );
  const found = json('check', path).findings.filter(({ file }) => file === 'common/b.yarn');
  assert.deepEqual(
    found.map(({ severity, code, line }) => `${severity} ${code} ${calls[line - 3]}`),
    [
      'error unknown-action <<shkae 2>>',
      'error wrong-arguments <<shake hard>>',
      'warning unknown-action <<fade>>',
      'error wrong-arguments <<list>>',
      'error wrong-arguments <<shake {name(1)}>>',
    ],
  );
});

test('a function that is declared to take any arguments may be called with different ones', (t) => {
  const functions = [
    { yarnName: 'sum', parameters: [{ type: 'number', isParamsArray: true }], return: { type: 'number' } },
    { yarnName: 'show', parameters: [{ type: 'any' }], return: { type: 'string' } },
  ];
  const { json } = project(t, {
    'a.yarnproject': '{ "definitions": "a.ysls.json" }',
    'a.ysls.json': JSON.stringify({ functions }),
    'a.yarn': yarnNode('{sum(1) + sum(1, 2, 3)} {show(1)} {show("a")}\n{sum(1, "a")}\n{show(1, 2)}'),
  });
  assert.deepEqual(
    json('check', 'a.yarnproject').findings.map(({ code, line }) => `${code} ${line}`),
    ['wrong-arguments 4', 'wrong-arguments 5'],
  );
});

for (const [saved, content] of Object.entries({
  'Yarn Spinner': csv(),
  'a spreadsheet': `\ufeffDeutsch;;\r\n${csv(';').replace('line:door', '$& ')}\r\n;;;\r\n`,
})) {
  test(`a string table that ${saved} saved imports as a translation, and never over a translator's work`, async (t) => {
    const { json, read, write } = project(t, { ...game, 'game (1)/text/de.csv': content });
    const po = 'game (1)/de.po';
    assert.deepEqual(json('strings', path), {
      files: [{ file: po, changed: true, translated: 4, fuzzy: 2, missing: 0, obsolete: 0 }],
      imported: [{ file: 'game (1)/text/de.csv', unmatched: 1 }],
    });
    const { engine } = await engineWith(Object.fromEntries([...own, po].map((name) => [name, read(name)])));
    assert.deepEqual(engine.languages, ['fr', 'de']);
    engine.language = 'de';
    const heard = new Set();
    engine.on('line', ({ speaker }) => void heard.add(speaker));
    engine.on('choices', ([{ text }]) => void heard.add(text));
    engine.defineAction('shake', () => {});
    assert.deepEqual(playOut(engine, 'a'), ['2 Münzen, Bo; "viel".', 'Tür #1 {zu}', 'Au revoir.', 'À demain.']);
    assert.deepEqual([...heard], ['Ina', null, 'Ja: danke']);
    write(po, read(po).replace('Ja: danke', 'Gern'));
    assert.equal(json('strings', path).files[0].changed, false);
    assert.deepEqual(
      json('check', path).findings.map(({ code }) => code),
      ['fuzzy-translation'],
    );
  });
}

test('a table that cannot be read names the cause, and nothing is written', (t) => {
  const { run, write, read } = project(t, game);
  for (const [content, cause] of [
    [Buffer.from(csv(), 'latin1'), /not valid UTF-8/],
    ['key,value\na,b', /no header/],
    [csv().replace('""."', '"".'), /quotation mark/],
    [csv().replace('Weg.', 'Weg, ja, weg.').concat('x'), /too many columns/],
  ]) {
    write('game (1)/text/de.csv', content);
    assert.match(run('strings', path).stderr, cause);
    assert.throws(() => read('game (1)/de.po'));
  }
});

test('--since reads a project as it was', (t) => {
  const { shell, write, json } = project(t, {
    ...game,
    'common/b.yarn': yarnNode('<<declare $gold = 1>>\n<<set $gold += 1>>\n{$gold}', 'b'),
  });
  shell('git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a');
  write('common/b.yarn', game['common/b.yarn']);
  assert.ok(json('check', path, '--since', 'HEAD').findings.some(({ message }) => message.includes('$gold')));
});
