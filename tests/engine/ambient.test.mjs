import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createEngine } from 'palaver';

const lines = (...spoken) => ({
  start: '0',
  elements: Object.fromEntries(
    spoken.map(([speaker, npc, more], i) => [
      i,
      { speaker, npc, followup: i + 1 < spoken.length ? i + 1 : null, ...more },
    ]),
  ),
});

const story = (more = {}) => ({
  variables: { rain: false, rumours: 0 },
  npcs: {
    ada: {
      conversation: 'hello',
      range: 20,
      barks: {
        approach: { cooldown: 10, from: ['Hi.', 'Oh, you.', { npc: 'Wet, no?', if: '$rain' }] },
        bell: 'The [b]bell[/b]!',
      },
    },
    bram: { conversation: 'hello', range: 20, barks: { bell: { cooldown: 60, from: ['Loud.'] } } },
    hen: { barks: { idle: { cooldown: 5, from: ['Cluck.', 'Bok.'] } } },
  },
  talks: { gossip: { between: ['ada', 'bram'], range: 50, if: '$rumours < 2' } },
  conversations: {
    hello: lines(['', 'Yes?']),
    gossip: lines(['ada', 'Heard?'], ['Bram', 'No!', { set: '$rumours += 1', action: 'gasp' }], ['ada', 'Yes.']),
  },
  ...more,
});

async function village(source = story(), seed = 1) {
  const engine = await createEngine({ seed });
  engine.load({ 'a.json': JSON.stringify(source) });
  const said = [];
  const showing = new Map();
  engine.on('error', ({ message }) => said.push(`error ${message}`));
  engine.on('action', ({ name }) => void said.push(`(${name})`));
  engine.on('bubble', (bubble) => {
    if (showing.has(bubble.npc) === bubble.showing) said.push('error: unpaired bubble');
    if (!bubble.showing) return showing.delete(bubble.npc);
    showing.set(bubble.npc, bubble);
    return said.push(`${bubble.npc}: ${bubble.text}`);
  });
  const pass = (seconds) => {
    for (let step = 0; step < seconds * 10; step++) engine.tick(100);
  };
  engine.movePlayer(200, 0);
  return { engine, said, showing, pass };
}

function comeAndGo({ engine, pass }, seconds) {
  engine.movePlayer(10, 0);
  pass(seconds / 2);
  engine.movePlayer(200, 0);
  pass(seconds / 2);
}

test('an NPC greets on approach: the most specific line first, and none twice in a round', async () => {
  const game = await village();
  game.engine.addNpc('ada');
  game.engine.set('rain', true);
  game.pass(5);
  assert.deepEqual(game.said, []);
  for (let visit = 0; visit < 4; visit++) comeAndGo(game, 30);
  assert.deepEqual([game.said[0], game.said[3]], ['ada: Wet, no?', 'ada: Wet, no?']);
  assert.deepEqual(game.said.slice(1, 3).sort(), ['ada: Hi.', 'ada: Oh, you.']);
  assert.equal(game.engine.waiting, null);
  assert.deepEqual(game.engine.conversations, ['hello', 'gossip']);
});

test('a cooldown holds, also across a save', async () => {
  const first = await village();
  first.engine.addNpc('ada');
  comeAndGo(first, 4);
  const second = await village();
  second.engine.restore(first.engine.save());
  second.engine.addNpc('ada');
  comeAndGo(second, 4);
  assert.deepEqual(second.said, []);
  second.pass(5);
  comeAndGo(second, 4);
  assert.equal(second.said.length, 1);
  assert.notEqual(second.said[0], first.said[0]);
});

test('idle barks come only within hearing, and never faster than their cooldown', async () => {
  const { engine, said, pass } = await village();
  engine.addNpc('hen');
  engine.addNpc('far hen', { profile: 'hen', x: 5000 });
  pass(60);
  assert.ok(said.length >= 4 && said.length <= 9, said.join());
  assert.ok(said.every((line, i) => line.startsWith('hen:') && line !== said[i - 1]));
});

test('two NPCs talk in turn, at reading pace, sharing the variables', async () => {
  const { engine, said, showing, pass } = await village();
  const ada = engine.addNpc('ada');
  const bram = engine.addNpc('bram', { x: 60 });
  pass(3);
  assert.deepEqual(said, []);
  bram.moveTo(40, 0);
  while (said.length === 0) pass(0.1);
  assert.deepEqual([showing.get('ada').cast, ada.isChatting, bram.isChatting], [['ada', 'bram'], true, true]);
  pass(1);
  assert.deepEqual(said, ['ada: Heard?']);
  pass(300);
  const gossip = ['ada: Heard?', '(gasp)', 'bram: No!', 'ada: Yes.'];
  assert.deepEqual([said, engine.get('rumours'), ada.isChatting], [[...gossip, ...gossip], 2, false]);
});

for (const [how, interrupt] of Object.entries({
  'walks off': ({ bram }) => bram.moveTo(100, 0),
  'is removed': ({ bram }) => bram.remove(),
  'is clicked': ({ engine, bram }) => {
    engine.movePlayer(55, 0);
    assert.equal(bram.talk(), 'started');
    engine.advance();
  },
})) {
  test(`a talk stops when someone ${how}`, async () => {
    const { engine, said, showing, pass } = await village();
    const ada = engine.addNpc('ada');
    const bram = engine.addNpc('bram', { x: 40 });
    pass(0.5);
    interrupt({ engine, bram });
    pass(10);
    assert.deepEqual([said, showing.size, ada.isChatting], [['ada: Heard?'], 0, false]);
  });
}

test('everything freezes during a conversation and goes on after it', async () => {
  const { engine, said, pass } = await village();
  engine.addNpc('ada');
  engine.addNpc('bram', { x: 40 });
  engine.addNpc('cousin', { profile: 'ada', x: 300 });
  pass(0.5);
  engine.start('hello');
  engine.cue('bell');
  pass(100);
  assert.deepEqual(said, ['ada: Heard?']);
  engine.advance();
  pass(0.1);
  assert.deepEqual(said.slice(1), ['cousin: The bell!', 'bram: Loud.', 'ada: The bell!']);
});

test('the cap goes to the highest priority, and then to the nearest', async () => {
  const { engine, showing, pass } = await village(story({ ambient: { maxBubbles: 2 } }));
  for (const x of [0, 1, 2]) engine.addNpc(`hen ${x}`, { profile: 'hen', x });
  for (const x of [50, 150, 100]) engine.addNpc(`bram ${x}`, { profile: 'bram', x });
  while (showing.size < 2) pass(0.1);
  engine.cue('bell');
  assert.deepEqual([...showing.keys()], ['bram 150', 'bram 100']);
});

test("a bark waits for its action's result, and stores it", async () => {
  const bell = [{ npc: 'Rain: {$rain}.', action: { name: 'look', result: '$rain' } }];
  const engine = await createEngine();
  engine.load({
    'a.json': JSON.stringify(story({ npcs: { ada: { conversation: 'hello', barks: { bell } } }, talks: {} })),
  });
  const said = [];
  engine.on('action', async () => true);
  engine.on('bubble', ({ text }) => said.push(text));
  engine.addNpc('ada').cue('bell');
  assert.deepEqual(said, []);
  await new Promise(setImmediate);
  assert.deepEqual([said, engine.get('rain')], [['Rain: True.'], true]);
});

test('wrong ambient calls are refused', async () => {
  const { engine } = await village();
  for (const step of [-1, Number.NaN, Number.POSITIVE_INFINITY]) assert.throws(() => engine.tick(step), /milliseconds/);
  assert.throws(() => engine.addNpc('x', { profile: 'henn' }), /Did you mean "hen"/);
  assert.throws(() => engine.setAmbient({ maxBubbles: -1 }), /maxBubbles/);
  const ada = engine.addNpc('ada');
  ada.remove();
  assert.throws(() => ada.cue('bell'), { code: 'unknown-npc' });
});

test('whatever the game does, bubbles pair up, keep to the cap, and repeat for a seed', async () => {
  const step = fc.tuple(fc.nat(9), fc.nat(7), fc.nat(120));
  const play = async (steps) => {
    const { engine, said, showing, pass } = await village();
    const npcs = [];
    for (const [what, who, x] of steps) {
      npcs[who] ??= engine.addNpc(`n${who}`, { profile: ['ada', 'bram', 'hen'][who % 3], x });
      if (what === 0) npcs[who] = npcs[who].remove();
      else if (what === 1) engine.cue('bell');
      else if (what === 2) npcs[who].talk();
      else if (what === 3) engine.stop();
      else if (what === 4) engine.movePlayer(x, 0);
      else if (what === 5 && x < 30) engine.restore(engine.save());
      else npcs[who].moveTo(x, 0);
      pass(1);
      const casts = [...showing.values()].flatMap(({ cast }) => cast);
      assert.ok(showing.size <= 3 && new Set(casts).size === casts.length);
    }
    engine.dispose();
    assert.equal(showing.size, 0);
    assert.ok(!said.some((line) => line.startsWith('error')), said.join());
    return said;
  };
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 80 }), async (steps) =>
    assert.deepEqual(await play(steps), await play(steps)),
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a talk that plays once loses nothing to a save or a reload, at any moment', async () => {
  const source = story({ talks: { gossip: { between: ['ada', 'bram'], range: 50, once: true } } });
  const meet = ({ engine }) => ['ada', 'bram'].map((id, at) => engine.addNpc(id, { x: 10 * at }));
  const po = 'msgid ""\nmsgstr "Language: de\\n"';
  for (let tenths = 1; tenths < 80; tenths += 3) {
    for (const interrupt of ['save', 'reload']) {
      let game = await village(source);
      meet(game);
      game.pass(tenths / 10);
      const heard = game.said;
      if (interrupt === 'save') {
        const save = game.engine.save();
        game.engine.dispose();
        game = await village(source);
        assert.deepEqual(game.engine.restore(save), { outcome: 'idle', notes: [] });
        meet(game);
      } else {
        game.engine.load({ 'a.json': JSON.stringify(source), 'de.po': po });
      }
      game.pass(200);
      const said = heard === game.said ? heard : [...heard, ...game.said];
      assert.deepEqual([...new Set(said)].sort(), ['(gasp)', 'ada: Heard?', 'ada: Yes.', 'bram: No!']);
      assert.deepEqual([game.engine.get('rumours'), said.filter((entry) => entry === '(gasp)').length], [1, 1]);
      game.engine.dispose();
    }
  }
});

test('a talk waits while the player is out of earshot', async () => {
  const { engine, said, showing, pass } = await village();
  for (const [at, id] of ['ada', 'bram'].entries()) engine.addNpc(id, { x: 10 * at });
  while (said.length === 0) pass(0.1);
  engine.movePlayer(2000, 0);
  pass(30);
  assert.deepEqual([said, showing.size, engine.get('rumours')], [['ada: Heard?'], 0, 0]);
  engine.movePlayer(200, 0);
  pass(10);
  assert.deepEqual([said.at(-1), engine.get('rumours')], ['ada: Yes.', 1]);
});
