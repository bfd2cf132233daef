import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineWith, pattern } from './support.mjs';

const cast = {
  key: 'a',
  characters: {
    wren: { faces: { calm: 'wren.png', cross: 'cross.png' }, blip: 'wren.wav' },
    miller: { facing: 'left', sheet: { image: 'sheet.png', columns: 3, rows: 2 }, faces: { calm: 0, glad: 4 } },
  },
  backgrounds: { pond: 'pond.png', root: '/root.png', far: 'https://example.com/far.png' },
  sounds: { door: 'door.wav' },
  music: { reel: { clear: 'reel.wav', muffled: 'muffled.wav' } },
};

async function started(elements, file = 'a.json') {
  const { engine } = await engineWith({ [file]: pattern(elements, cast) });
  engine.start('a');
  return engine;
}

for (const [element, code, meant] of [
  [{ speaker: 'wren', face: 'cros' }, 'unknown-face', 'cross'],
  [{ stage: { faces: { miller: 'glda' } } }, 'unknown-face', 'glad'],
  [{ stage: { enter: 'miler' } }, 'unknown-speaker', 'miller'],
  [{ stage: { background: 'pnd' } }, 'unknown-asset', 'pond'],
  [{ stage: { sound: 'dor' } }, 'unknown-asset', 'door'],
  [{ voice: 'doors' }, 'unknown-asset', 'door'],
  [{ stage: { music: 'real' } }, 'unknown-asset', 'reel'],
  [{ stage: { mix: 'mufled' } }, 'unknown-asset', 'muffled'],
]) {
  test(`${JSON.stringify(element)} is an error at load that suggests ${meant}`, () =>
    assert.rejects(started({ a: { npc: 'Hi', ...element } }), ({ diagnostics }) => {
      assert.equal(diagnostics[0].code, code);
      assert.match(diagnostics[0].message, new RegExp(`"${meant}"\\?`));
      return true;
    }));
}

test('a cell outside the sheet is an error', () => {
  const characters = { wren: { sheet: { image: 's.png', columns: 2 }, faces: { calm: 2 } } };
  return assert.rejects(engineWith({ 'a.json': pattern({ a: { npc: 'Hi' } }, { characters }) }), /cell/);
});

test('cells count along the rows of a sheet', async () => {
  const engine = await started({ a: { speaker: 'miller', face: 'glad', npc: 'Hi' } });
  assert.deepEqual(engine.stage.actors[0].portrait, { url: 'sheet.png', column: 1, row: 1, columns: 3, rows: 2 });
});

test('a portrait is mirrored where it would face off the stage', async () => {
  for (const [wren, miller, mirrored] of [
    ['left', 'right', false],
    ['right', 'left', true],
  ]) {
    const engine = await started({ a: { stage: { enter: { wren, miller } }, npc: 'Hi' } });
    assert.deepEqual(
      engine.stage.actors.map((actor) => actor.mirrored),
      [mirrored, mirrored],
    );
  }
});

test('an address is relative to its story file, unless it is absolute', async () => {
  for (const [background, url] of Object.entries({ ...cast.backgrounds, pond: 'act/one/pond.png' })) {
    const engine = await started({ a: { stage: { background }, npc: 'Hi' } }, 'act/one/a.json');
    assert.equal(engine.stage.background.url, url);
  }
});

test('the look-ahead follows every response, and leaves out what cannot be reached', async () => {
  const engine = await started({
    a: { npc: 'Hi', character: { x: { text: 'X', followup: 'b' }, y: { text: 'Y', followup: 'c' } } },
    b: { speaker: 'wren', face: 'cross', npc: 'B', followup: 'a' },
    c: { stage: { background: 'pond', music: 'reel' }, npc: 'C' },
    d: { stage: { background: 'root' }, npc: 'D' },
  });
  const expected = { images: ['cross.png', 'pond.png'], sounds: ['wren.wav', 'reel.wav', 'muffled.wav'] };
  assert.deepEqual(engine.assetsAhead(), expected);
  engine.stop();
  assert.deepEqual(engine.assetsAhead('a'), expected);
});
