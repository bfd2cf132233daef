import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from './generated/player.mjs';
import { Tape } from './generated/story.mjs';
import { isEffect, Maker, partsOf, playsOnce } from './patches/story.mjs';
import { filesOf } from './patches/write.mjs';
import { poFile } from './po-file.mjs';
import { deferred, engineWith, pattern, playOut, speechStory, yarnNode } from './support.mjs';

const yarn = (...lines) => ({ 'a.yarn': yarnNode(lines.join('\n')) });

async function started(files) {
  const game = await engineWith(files);
  game.engine.on('action', ({ text }) => void game.log.push(text));
  game.engine.on('choices', (choices) => Object.assign(game, { choices }));
  game.engine.start('a');
  game.log.length = 0;
  return game;
}

test('leaving carries out what lies before the end, unseen and with no waiting', async () => {
  const { engine, log } = await started(
    yarn('Thanks.[action bow/]', '<<wait 60>>', 'There.', '<<set $open = true>>', '<<give key>>'),
  );
  assert.equal(engine.leave(), true);
  assert.deepEqual([log, engine.get('open')], [['bow', 'give key', 'end stopped', 'resume'], true]);
  assert.equal(engine.leave(), false);
});

test("leaving waits for an action's result", async () => {
  const { engine, log } = await engineWith(
    speechStory({ 1: { npc: 'Roll.', followup: 2 }, 2: { action: { name: 'roll', result: '$won' }, npc: '{$won}' } }),
  );
  const { promise, resolve } = deferred();
  engine.defineAction('roll', () => promise);
  engine.start('a');
  engine.leave();
  resolve(6);
  await new Promise(setImmediate);
  assert.deepEqual([log, engine.get('won')], [['pause', 'line Roll.', 'end stopped', 'resume'], 6]);
});

test('leaving goes round no loop, but finishes one that shows nothing', async () => {
  const endless = await started(yarn('<<give coin>>', 'One.', '<<give note>>', 'Two.', '<<jump a>>'));
  endless.engine.leave();
  assert.deepEqual(endless.log, ['give note', 'end stopped', 'resume']);
  for (const loop of [['<<detour b>>'], ['<<if false>>', '-> Never', '<<endif>>', 'Again.']]) {
    const files = { ...yarn('<<give coin>>', ...loop, '<<jump a>>'), 'b.yarn': yarnNode('Called.', 'b') };
    const { engine, log } = await started(files);
    engine.leave();
    assert.deepEqual(log, ['end stopped', 'resume']);
  }
  const counted = await started({ 'a.talk': '$n = 0\n- "Wait."\nwhile $n < 3\n$n += 1\nend\n- "Done."' });
  counted.engine.leave();
  assert.equal(counted.engine.get('n'), 3);
});

const menu = ['Which?', '-> Sword', '  <<give sword>>', '-> Nothing'];
for (const [title, lines, resumes] of [
  ['inside a once', ['Hello.', '<<once>>', ...menu, '<<endonce>>'], true],
  ['after a fee', ['<<declare $gold = 9>>', 'Hello.', '<<set $gold -= 5>>', ...menu], true],
  [
    'behind a flag',
    ['<<declare $met = false>>', 'Hello.', '<<if not $met>>', '<<set $met = true>>', ...menu, '<<endif>>'],
    true,
  ],
  ['that any visit comes to', ['<<set $met = true>>', 'Hello.', ...menu], false],
]) {
  test(`after leaving at a menu ${title}, the next visit ${resumes ? 'picks it up' : 'begins anew'}`, async () => {
    const { engine } = await started(yarn(...lines));
    engine.leave();
    const save = engine.save();
    // It waits through a chapter that lacks it, and through an edit.
    engine.load({ 'b.yarn': yarnNode('Elsewhere.', 'b') });
    engine.restore(save);
    engine.load(yarn('Psst. <<if false>>', ...lines));
    assert.deepEqual(playOut(engine, 'a'), resumes ? ['Which?'] : ['Hello.', 'Which?']);
    assert.equal(playOut(engine, 'a')[0], 'Hello.');
  });
}

test('a talk that is picked up has its speaker and its background', async () => {
  const { engine } = await started({
    'a.talk': 'speakers %w(Ida)\n~ :quay\nIda;\n- "Hello."\naction :charge\nasks "Well?"\nif ___?\naction :row\nend',
    'world.json': '{ "backgrounds": { "quay": "quay.png" } }',
  });
  engine.leave();
  assert.equal(engine.stage.background, null);
  let speaker;
  engine.on('line', (line) => ({ speaker } = line));
  engine.start('a');
  assert.deepEqual([speaker, engine.stage.background.name, engine.waiting], ['Ida', 'quay', 'choice']);
});

const stretches = {
  speech: {
    'a.json': pattern(
      { 1: { npc: 'A', leavable: true, followup: 2 }, 2: { npc: 'B', followup: 3 }, 3: { npc: 'C', leavable: true } },
      { leavable: false },
    ),
  },
  Yarn: yarn('A', '<<leavable false>>', 'B', '<<leavable true>>', 'C'),
  "Yarn's header": {
    'a.yarn': `${yarnNode('A\n<<detour b>>\nC')}leavable: false\n${yarnNode('<<detour c>>', 'b')}${yarnNode('B', 'c')}`,
  },
  screenplay: { 'a.talk': '- "A"\nleavable false\n- "B"\nleavable true\n- "C"' },
  scene: {
    'a.scene':
      '{1: {"line": "A", "next": 2}, 2: {"line": "B", "leavable": false, "next": 3}, 3: {"line": "C", "leavable": true}}',
  },
  act: { 'a.json': '[{"text": "A"}, {"text": "B", "leavable": false}, {"text": "C", "leavable": true}]' },
};
for (const [format, files] of Object.entries(stretches)) {
  test(`${format}: leaving stops at a stretch that cannot be left`, async () => {
    const { engine, log } = await started(files);
    assert.deepEqual([engine.leave(), engine.canLeave, engine.leave()], [true, false, false]);
    engine.advance();
    engine.leave();
    assert.deepEqual(log, ['line B', 'line C', 'end stopped', 'resume']);
  });
}

for (const format of ['yarn', 'speech']) {
  test(`${format}: however often the player leaves, each gift behind a once is given once`, () =>
    holds(
      {
        numbers: fc.array(fc.noBias(fc.nat(5039)), { minLength: 400, maxLength: 400 }),
        leaves: fc.array(fc.boolean(), { maxLength: 80, size: 'max' }),
      },
      async ({ numbers, leaves }) => {
        const story = new Maker(new Tape(numbers), format).story();
        const gifts = partsOf(story).filter(
          ({ part, owners }) => isEffect(part) && part.kind !== 'fee' && owners.some(playsOnce),
        );
        const ledgers = [];
        for (const script of [[], leaves]) {
          const game = await engineWith(filesOf(story, true));
          const { engine } = game;
          const given = [];
          engine.on('action', ({ args }) => void given.push(args[1]));
          engine.on('choices', (choices) => Object.assign(game, { choices }));
          for (let finished = 0; finished < 8; finished += game.log.at(-2) === 'end finished' ? 1 : 0) {
            for (engine.start('scene0'); engine.waiting; ) {
              if (script.pop()) engine.leave();
              else if (engine.waiting === 'advance') engine.advance();
              else engine.choose(game.choices.findIndex(({ enabled }) => enabled));
            }
          }
          ledgers.push(gifts.map(({ part }) => given.filter((serial) => serial === part.serial).length));
          engine.dispose();
        }
        assert.deepEqual(ledgers[1], ledgers[0]);
      },
    ));
}

test('a Yarn option that is not available is listed as hidden, unless it has a lock', async () => {
  const files = yarn(
    'Well?',
    '-> Plot <<if false>>',
    '-> Buy <<if false>> #line:buy #locked:Needs_5_gold',
    '-> Ask <<once>> #locked',
    '-> Go',
  );
  const game = await started({ ...files, 'de.po': poFile('de', [['a/buy:locked', 'Needs 5 gold', 'Kostet 5 Gold']]) });
  game.engine.choose(2);
  game.engine.language = 'de';
  game.engine.start('a');
  assert.deepEqual(
    game.choices.map(({ enabled, hidden, reason }) => [enabled, hidden, reason]),
    [
      [false, true, null],
      [false, undefined, 'Kostet 5 Gold'],
      [false, true, null],
      [true, undefined, null],
    ],
  );
});

test("a menu follows the game's variables, and a pick is tested again", async () => {
  const character = {
    buy: { text: 'Buy', if: '$gold >= 10', locked: true },
    swap: { text: 'Swap', if: 'has_pelt()' },
    go: { text: 'Go' },
  };
  const { engine, log } = await engineWith(
    speechStory({ 1: { npc: 'Well?', character } }, { variables: { gold: 10, fame: 0 } }),
  );
  let hasPelt = true;
  engine.defineFunction('has_pelt', () => hasPelt);
  engine.start('a');
  engine.set('fame', 1);
  engine.set('gold', 0);
  assert.throws(() => engine.choose(0), { code: 'locked-choice' });
  hasPelt = false;
  assert.throws(() => engine.choose(1), { code: 'locked-choice' });
  assert.deepEqual(log.slice(2), ['choices Buy|Swap|Go', 'choices Buy|Swap|Go', 'choices Buy|Go']);
});

test('typing does not rest after a title or an initial', async () => {
  const durationOf = async (text) => (await started(yarn(text))).engine.planTyping(1).duration;
  assert.equal(await durationOf('Ask Dr. J. Voss.'), await durationOf('Ask Drx Jx Voss.'));
  assert.ok((await durationOf('Ask me. So do I.')) > (await durationOf('Ask mex So do I.')));
});
