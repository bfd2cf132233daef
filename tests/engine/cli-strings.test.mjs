import assert from 'node:assert/strict';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { po } from 'gettext-parser';
import { project } from './cli-support.mjs';
import { poFile } from './po-file.mjs';
import { engineWith, pattern, playOut, yarnNode } from './support.mjs';

const flat = (section = {}) => Object.values(section).flatMap((bySource) => Object.values(bySource));

/** A project whose de.po gives each text in capitals, with a comment, and ways to update and read it. */
function translated(context, files) {
  const folder = project(context, files);
  const text = () => readFileSync(join(folder.folder, 'de.po'), 'utf8');
  assert.equal(folder.run('strings', '.', 'de.po').status, 0);
  const table = po.parse(text());
  for (const entry of flat(table.translations).slice(1)) {
    entry.msgstr = [entry.msgid.toUpperCase()];
    entry.comments.translator = 'mine';
  }
  folder.write('de.po', po.compile(table));
  const summary = ({ msgid, msgstr, comments }) =>
    [msgid, msgstr[0], comments?.translator, comments?.flag].filter(Boolean).join(' | ');
  return {
    ...folder,
    text,
    entries: flat(table.translations).slice(1),
    update(changed) {
      for (const [name, content] of Object.entries(changed)) folder.write(name, content);
      folder.run('strings', '.');
      assert.equal(folder.json('strings', '.').files[0].changed, false);
      const { translations, obsolete } = po.parse(text());
      return { live: flat(translations).slice(1).map(summary), obsolete: flat(obsolete).map(summary) };
    },
  };
}

test('every text is listed under its id, with who says it', (context) => {
  const { entries } = translated(context, {
    'a.json': pattern(
      { hi: { npc: 'Say "hi"\n\\o/', character: { no: { text: 'No', if: 'false', locked: 'Shy' } } } },
      { key: '__proto__', name: 'Jan' },
    ),
    'b.yarn': 'title: B\n---\nJan: Halt #line:h\nJan: Halt #shadow:h\n===',
    'c.talk': 'speakers %w(Jan)\nJan;\nsays "Well." #line:w',
  });
  assert.deepEqual(
    entries.map(({ msgctxt, msgid, comments }) => [
      msgctxt,
      msgid,
      comments.extracted.split(',')[0],
      comments.reference,
    ]),
    [
      ['name:Jan', 'Jan', "A character's name", undefined],
      ['__proto__/hi', 'Say "hi"\n\\o/', 'Speaker: Jan', 'a.json'],
      ['__proto__/hi/no', 'No', 'Speaker: the player', 'a.json'],
      ['__proto__/hi/no:locked', 'Shy', 'Why the player cannot say "No"', 'a.json'],
      ['c/w', 'Well.', 'Speaker: Jan', 'c.talk'],
      ['B/h', 'Halt', 'Speaker: Jan', 'b.yarn'],
    ],
  );
});

test('an update keeps all work, through edits, removals and a return', (context) => {
  const story = (elements, key = 's') => ({ 's.json': pattern(elements, { key }) });
  const first = { a: { npc: 'One' }, b: { npc: 'Two' }, c: { npc: 'Three' } };
  const { update, text } = translated(context, story(first));
  const second = { a: first.a, b: { npc: 'A pair' }, d: { npc: 'Four' } };
  assert.deepEqual(update(story(second)), {
    live: ['One | ONE | mine', 'A pair | TWO | mine | fuzzy', 'Four'],
    obsolete: ['Three | THREE | mine'],
  });
  assert.match(text(), /^#\| msgid "Two"$/m);
  assert.deepEqual(update(story({ ...second, c: first.c }, 'renamed')), {
    live: ['One | ONE | mine', 'A pair | TWO | mine | fuzzy', 'Four', 'Three | THREE | mine'],
    obsolete: [],
  });
});

test('a script line with no id is known again after a typo is fixed', (context) => {
  const script = (...lines) => ({ 's.yarn': `title: S\n---\n${lines.join('\n')}\n===` });
  const { update } = translated(context, script('Are you raedy?', '-> Yse', '-> No', 'It rains.'));
  assert.deepEqual(update(script('Something new.', 'Are you ready?', '-> Yes', '-> No')), {
    live: [
      'Something new.',
      'Are you ready? | ARE YOU RAEDY? | mine | fuzzy',
      'Yes | YSE | mine | fuzzy',
      'No | NO | mine',
    ],
    obsolete: ['It rains. | IT RAINS. | mine'],
  });
});

test('of two lines with the same words, the one that is left keeps its own translation', (context) => {
  const first = 'Ann: It is raining, is it not?\n-> Right.\n-> Hardly.\n';
  const second = 'Ann: Which way now?\n-> Left.\n-> Right.\n';
  const script = (body) => `title: S\n---\n${body}===`;
  const folder = project(context, { 's.yarn': script(first + second) });
  const table = () => po.parse(readFileSync(join(folder.folder, 'de.po')));
  const twinsOf = ({ translations }) => flat(translations).filter(({ msgid }) => msgid === 'Right.');
  folder.run('strings', '.', 'de.po');
  const written = table();
  for (const [at, entry] of twinsOf(written).entries()) entry.msgstr = [['Genau.', 'Rechts.'][at]];
  folder.write('de.po', po.compile(written));
  folder.write('s.yarn', script(second));
  folder.write('t.yarn', 'title: T\n---\nBo: Right.\n===');
  folder.run('strings', '.');
  const sure = twinsOf(table()).filter(({ msgstr, comments }) => msgstr[0] && comments.flag !== 'fuzzy');
  assert.deepEqual(
    sure.map(({ msgctxt, msgstr }) => [msgctxt[0], msgstr[0]]),
    [['S', 'Rechts.']],
  );
});

test("a file from an editor keeps its header, flags and line ends, and an act's lines keep theirs", (context) => {
  const act = (...lines) => ({ 'act.json': JSON.stringify(lines.map((text) => ({ text }))) });
  const { update, text } = translated(context, act('First', 'Second'));
  const saved = text()
    .replace('"Language', '"X-Generator: Poedit\\n"\n$&')
    .replace('msgctxt', '#, no-wrap\n$&')
    .replaceAll('\n', '\r\n');
  assert.deepEqual(update({ 'de.po': `\ufeff${saved}`, ...act('Prologue', 'First', 'Second') }).live, [
    'Prologue',
    'First | FIRST | mine | no-wrap',
    'Second | SECOND | mine',
  ]);
  assert.match(text(), /"X-Generator: Poedit\\n"\r\n/);
});

test('nothing is written if any file cannot be read', (context) => {
  const sound = poFile('de', [['s/a', 'Hi', 'Grüß dich']]);
  const unreadable = [
    `${sound}\n<<<<<<< HEAD\n`,
    sound.slice(0, -3),
    sound.replace('Grüß', '"Grüß"'),
    sound.replace('msgctxt', 'msgctxt "s/b"\nmsgid "Ho"\n\nmsgctxt'),
    `${sound}\n\nmsgctxt "s/a"\nmsgid "Hi"\nmsgstr "Servus"`,
    Buffer.from(sound, 'latin1'),
    'Dear translator',
  ];
  const { run, write, folder } = project(context, { 's.json': pattern({ a: { npc: 'Hi' } }, { key: 's' }) });
  for (const content of unreadable) {
    write('de.po', content);
    const { status, stderr } = run('strings', '.', 'fr.po');
    assert.deepEqual([status, readdirSync(folder).sort()], [1, ['de.po', 's.json']], stderr);
    assert.match(stderr, /Nothing was written.*de\.po/);
    assert.deepEqual(readFileSync(join(folder, 'de.po')), Buffer.from(content));
  }
  for (const args of [['s.json'], ['de.po'], ['s.json', 'german.po']]) assert.equal(run('strings', ...args).status, 2);
});

test('check sums up what is missing, and fails on what is broken', (context) => {
  const ids = Array.from({ length: 50 }, (_, index) => index);
  const elements = Object.fromEntries(ids.map((id) => [id, { npc: 'Hi', followup: `${(id + 1) % 50}` }]));
  const entries = ids.slice(1).map((id) => [`s/${id}`, 'Hi', { 1: '[b]Hallo', 2: 'Hallo' }[id] ?? '']);
  const { run } = project(context, {
    's.json': pattern(elements, { key: 's' }),
    'de.po': poFile('de', entries).replace('msgctxt "s/2"', '#, fuzzy\n$&'),
  });
  const { status, stdout } = run('check', '.', '--no-playtest', '--json');
  const { findings } = JSON.parse(stdout);
  assert.deepEqual(
    findings.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`),
    [
      'de.po:1 warning stale-translation',
      'de.po:6 error broken-translation',
      'de.po:11 warning fuzzy-translation',
      'de.po:15 warning missing-translation',
    ],
  );
  assert.match(findings[3].message, /47 of 50 texts/);
  assert.equal(status, 1);
});

test("the village's German is whole, its goals and endings included", (context) => {
  const { findings } = project(context).json('check', join(process.cwd(), 'assets/dialogue'), '--no-playtest');
  assert.deepEqual(
    findings.filter(({ file }) => file.endsWith('.po')),
    [],
  );
  const story = readdirSync('assets/dialogue').map((name) => readFileSync(`assets/dialogue/${name}`, 'utf8'));
  const handedOver = [...story.join().matchAll(/(?:\$goal =|the_end) \\"(.*?)\\"/g)].map(([, words]) => words);
  const german = readFileSync('web/village/german.ts', 'utf8');
  assert.ok(handedOver.length > 0);
  assert.deepEqual(
    handedOver.filter((words) => !german.includes(words)),
    [],
  );
});

test('a file that a team shares keeps its permissions', (context) => {
  const { folder, update } = translated(context, { 'a.json': pattern({ hi: { npc: 'Hi.' } }) });
  const path = join(folder, 'de.po');
  chmodSync(path, 0o666);
  update({ 'a.json': pattern({ hi: { npc: 'Hello.' } }) });
  assert.equal(statSync(path).mode & 0o777, 0o666);
});

test('what gettext reads is read, and is written back with the same meaning', async (t) => {
  const entries = {
    a: ['msgstr "Gr\\303\\274\\303"\n"\\237e \\x41\\\\303"', String.raw`Grüße A\303`],
    b: ['msgstr "Zwei""mal" # checked', 'Zweimal'],
    c: ['msgid_plural "cs"\nmsgstr[0] "Eins"\nmsgstr[1] "Viele"', 'Eins'],
    d: ['msgstr "Lang\\\nsam"', 'Langsam'],
  };
  const ids = Object.keys(entries);
  const story = pattern(Object.fromEntries(ids.map((id, at) => [id, { npc: id, followup: ids[at + 1] }])));
  const blocks = ids.map((id) => `msgctxt "s/${id}"\nmsgid "${id}"\n${entries[id][0]}`);
  const { run, read } = project(t, { 's.json': story, 'de.po': [poFile('de', []), ...blocks].join('\n\n') });
  for (const round of ['as typed', 'as written back']) {
    const { engine } = await engineWith({ 's.json': story, 'de.po': read('de.po') });
    engine.language = 'de';
    assert.deepEqual(
      playOut(engine, 's'),
      Object.values(entries).map(([, text]) => text),
      round,
    );
    assert.equal(run('strings', '.').status, 0);
  }
  assert.match(read('de.po'), /# checked[\s\S]*msgstr\[1\] "Viele"/);
  assert.equal(run('strings', '.', 'sr@latin.po').status, 0);
  assert.match(read('sr@latin.po'), /Language: sr@latin/);
});

test("two writers' branches merge if their scripts do", (t) => {
  const lines = Array.from({ length: 30 }, (_, index) => `${index % 2 ? 'Ada' : 'Max'}: Line ${index}.`);
  const { shell, write, json } = translated(t, { 'a.yarn': yarnNode(lines.join('\n')) });
  const git = (command) => shell(`git -c user.name=a -c user.email=a@example.com ${command}`);
  git('init -qb main . && git add .');
  git('commit -qm start');
  for (const [branch, at, added] of [
    ['one', 3, 'Bea: New.'],
    ['two', 20, 'Zed: Other.'],
  ]) {
    git(`checkout -qb ${branch} main`);
    write('a.yarn', yarnNode(lines.toSpliced(at, 0, added, `Ada: By ${branch}.`).join('\n')));
    json('strings', '.');
    git('commit -qam more');
  }
  assert.equal(git('merge -q one -m both').status, 0);
  assert.deepEqual(json('strings', '.').files, [
    { file: 'de.po', changed: false, translated: 32, fuzzy: 0, missing: 6, obsolete: 0 },
  ]);
});

test('the PO files of one language each keep their own part of the story', (t) => {
  const { run, read, write } = project(t, {
    'one.yarn': yarnNode('Wren: Stay.\nMoved. #line:m'),
    'two.yarn': yarnNode('Late.', 'b'),
    'cast.json': '{ "characters": { "wren": {} } }',
  });
  const held = (name) =>
    flat(po.parse(read(name)).translations)
      .slice(1)
      .map(({ msgid, msgstr }) => msgid + msgstr);
  run('strings', 'one.yarn', 'cast.json', 'act1.de.po');
  run('strings', 'two.yarn', 'act2.de.po');
  write('act1.de.po', read('act1.de.po').replace('"Moved."\nmsgstr ""', '"Moved."\nmsgstr "Fort."'));
  write('one.yarn', yarnNode('Wren: Stay.\nNew.'));
  write('two.yarn', yarnNode('Late.\nMoved. #line:m', 'b') + yarnNode('Later.', 'c'));
  write('act2/three.yarn', yarnNode('Last.', 'd'));
  run('strings', '.');
  assert.deepEqual(
    [held('act1.de.po'), held('act2.de.po')],
    [
      ['wren', 'Stay.', 'New.'],
      ['Last.', 'Late.', 'Moved.Fort.', 'Later.'],
    ],
  );
});

test('a script with an error is translated as far as it goes, and the entries of what is left out stay', (t) => {
  const nodes = (line, more = '') => yarnNode(`First.\n${line}\nThird.`) + yarnNode(`Other.${more}`, 'b');
  const { run, text, write } = translated(t, { 'a.yarn': nodes('Second.') });
  const before = text();
  for (const broken of ['Second. {', '<<if true>>\nSecond.']) {
    write('a.yarn', nodes(broken, '\nNew.'));
    const { status, stdout } = run('strings', '.');
    assert.deepEqual([status, text().startsWith(before.trimEnd()), text().includes('"New."')], [1, true, true]);
    assert.match(stdout, /^a\.yarn:4:\d+: error: /m);
  }
});

test('a file whose lines end in bare carriage returns keeps its translations', (t) => {
  const { text, update } = translated(t, { 'a.yarn': yarnNode('Hi.') });
  assert.deepEqual(update({ 'de.po': text().replaceAll('\n', '\r') }).live, ['Hi. | HI. | mine']);
});
