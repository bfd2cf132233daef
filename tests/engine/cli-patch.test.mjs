import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { project } from './cli-support.mjs';
import { Tape } from './generated/story.mjs';
import { Maker } from './patches/story.mjs';
import { filesOf } from './patches/write.mjs';
import { poFile } from './po-file.mjs';
import { engineWith, playOut, yarnNode } from './support.mjs';

const tags = / #line:[a-z][a-z\d]{9}/g;
const read = ({ folder }, name) => readFileSync(join(folder, name), 'utf8');
const commit = (folder) =>
  assert.equal(
    folder.shell(
      'git init -q && git add -A && git -c user.name=Writer -c user.email=writer@example.com commit -qm Release',
    ).status,
    0,
  );

const smith = yarnNode(
  [
    'Smith: Grüß dich! // A greeting',
    '<<once>>',
    '  Smith: Take this sword. #mood:warm  ',
    '  <<give sword>>',
    '<<endonce>>',
    '-> A shield? <<once>>',
    '\t<<give shield>>',
    '-> Goodbye. #line:bye',
    '=> Smith: Hm.',
    'Smith: Goodbye. #line:go',
    'Smith: Goodbye. #shadow:go',
  ].join('\n'),
);

test('tag adds an id to each line that lacks one, and changes no other byte', (context) => {
  const talk =
    'speakers %w(Jan)\nJan; - "Well." # Gruff\nasks "Which?", { "This" => 1, "That" => 2 }\n- "One."; - "Two."';
  for (const retype of [(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const files = { 'a.yarn': retype(smith), 'b.talk': retype(talk) };
    const folder = project(context, files);
    assert.deepEqual(
      folder.json('tag', '.').files.map(({ file, tagged }) => [file, tagged]),
      [
        ['a.yarn', 4],
        ['b.talk', 4],
      ],
    );
    for (const [name, text] of Object.entries(files)) assert.equal(read(folder, name).replace(tags, ''), text);
    assert.equal(folder.run('tag', '.').stdout, 'Every line has a tag of its own.\n');
    assert.equal(folder.json('check', '.').errors, 0);
  }
});

test('two writers who tag the same script give out different ids', (context) => {
  const ids = [1, 2].flatMap(() => {
    const folder = project(context, { 'a.yarn': smith });
    folder.run('tag', '.');
    return read(folder, 'a.yarn').match(tags);
  });
  assert.equal(new Set(ids).size, 8);
});

test('a copied line gets a new id, and the one that was committed keeps its own', (context) => {
  const folder = project(context, { 'a.yarn': yarnNode('A: One. #line:1\nA: Two. #line:2\nA: Three. #line:3') });
  commit(folder);
  folder.write('a.yarn', read(folder, 'a.yarn').replace('A: One.', 'A: Three. #line:3\nA: One.'));
  assert.match(folder.run('check', '.').stdout, /palaver tag/);
  assert.match(folder.run('tag', '.').stdout, /^a.yarn:3: a copy of #line:3 is now #line:\w{10}\.\n$/);
  assert.equal(
    read(folder, 'a.yarn').replace(tags, ''),
    yarnNode('A: Three.\nA: One. #line:1\nA: Two. #line:2\nA: Three. #line:3'),
  );
});

test('tag writes nothing if the story has an error', (context) => {
  const folder = project(context, { 'a.yarn': smith, 'b.yarn': yarnNode('<<if>>', 'b') });
  const { status, stderr } = folder.run('tag', '.');
  assert.deepEqual([status, read(folder, 'a.yarn')], [1, smith]);
  assert.match(stderr, /b.yarn:3/);
});

test('a save from any step of an untagged script plays on the same once it is tagged', async (context) => {
  const tapes = fc.sample(fc.array(fc.noBias(fc.nat(5039)), { minLength: 600, maxLength: 600 }), {
    seed: 1,
    numRuns: 8,
  });
  for (const [run, numbers] of tapes.entries()) {
    const files = filesOf(new Maker(new Tape(numbers), run % 2 ? 'yarn' : 'screenplay').story(), false);
    const folder = project(context, files);
    commit(folder);
    folder.run('tag', '.');
    assert.deepEqual(
      folder
        .json('check', '.', '--since', 'HEAD', '--no-playtest')
        .findings.filter(({ code }) => !code.startsWith('never-')),
      [],
    );
    const taggedFiles = Object.fromEntries(Object.keys(files).map((name) => [name, read(folder, name)]));
    const games = await Promise.all([files, files, taggedFiles].map((story) => engineWith(story)));
    for (const { engine, log } of games) {
      engine.on('action', ({ text }) => void log.push(text));
      engine.on('line', ({ seen }) => log.push(seen));
      engine.on('choices', (choices) => (engine.open = choices.findIndex(({ enabled }) => enabled)));
    }
    const step = (engine) => (engine.waiting === 'choice' ? engine.choose(engine.open) : engine.advance());
    const [{ engine: player }, ...restored] = games;
    for (player.start('scene0'); player.waiting; step(player)) {
      const [untagged, tagged] = restored.map(({ engine, log }) => {
        assert.deepEqual(engine.restore(player.save()).notes, []);
        while (engine.waiting) step(engine);
        for (engine.start('scene0'); engine.waiting; ) step(engine);
        return log.splice(0);
      });
      assert.deepEqual(tagged, untagged);
    }
    for (const { engine } of games) engine.dispose();
  }
});

test('a translation made before tagging still shows, and is carried over by strings', async (context) => {
  const folder = project(context, { 'a.yarn': yarnNode('Right.\nLeft.\nRight.') });
  folder.run('strings', '.', 'de.po');
  const words = ['Genau.', 'Links.', 'Rechts.'];
  const contexts = [...read(folder, 'de.po').matchAll(/msgctxt "(.*)"\nmsgid "(.*)"/g)];
  folder.write(
    'de.po',
    poFile(
      'de',
      contexts.map(([, id, text], at) => [id, text, words[at]]),
    ),
  );
  for (const command of ['tag', 'strings']) {
    folder.run(command, '.');
    const { engine } = await engineWith({ 'a.yarn': read(folder, 'a.yarn'), 'de.po': read(folder, 'de.po') });
    engine.language = 'de';
    assert.deepEqual(playOut(engine, 'a'), words);
  }
});

const released = {
  'story/a.yarn': smith.replace(
    'Smith: Grüß dich!',
    '<<declare $paid = false>>\n<<set $paid = true>>\nSmith: Grüß dich! <<if $paid>>',
  ),
};

test('check --since says that a harmless patch is harmless', (context) => {
  const folder = project(context, released);
  commit(folder);
  folder.write('story/a.yarn', released['story/a.yarn'].replace('Take this sword.', 'Take this [b]fine[/b] sword.'));
  const { status, stdout } = folder.run('check', 'story', '--since', 'HEAD');
  assert.equal(status, 0);
  assert.match(stdout, /Saves from HEAD lose nothing and repeat nothing/);
});

test('check --since gives the place and the fix, against a folder or a revision, and exits with 1', (context) => {
  const folder = project(context, { ...released, 'v1/a.yarn': released['story/a.yarn'] });
  commit(folder);
  const patch = released['story/a.yarn']
    .replaceAll('$paid', '$square')
    .replace('  <<give sword>>\n<<endonce>>', '<<endonce>>\n<<give sword>>');
  folder.write('story/a.yarn', patch);
  for (const old of ['v1', 'HEAD']) {
    assert.equal(folder.run('check', 'story', '--since', old).status, 1);
    const { findings } = folder.json('check', 'story', '--since', old);
    assert.deepEqual(
      findings.map(({ file, line, code }) => [file, line, code]),
      [
        ['story/a.yarn', 3, 'variable-gone'],
        ['story/a.yarn', 9, 'effect-moved'],
      ],
    );
    assert.match(findings[0].message, /add "renamed": \{ "\$paid": "\$square" \}/);
  }
});

test('check --since refuses what is neither a folder nor a revision', (context) => {
  const folder = project(context, released);
  commit(folder);
  for (const old of ['v9', '--output=made']) {
    const { status, stderr } = folder.run('check', 'story', `--since=${old}`);
    assert.deepEqual([status, /is neither a folder nor a revision/.test(stderr)], [2, true]);
  }
});
