// Scripts from real games. Each folder is a story, and has to survive seeded random play.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from 'palaver';
import { seededRandom } from '../bench/random.mjs';

const playthroughs = 1000;
const mostSteps = 300;

async function check(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.yarn'));
  const files = Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
  const seen = new Set();
  for (let seed = 1; seed <= playthroughs; seed++) {
    const engine = await createEngine({ seed });
    const random = seededRandom(seed);
    const pick = (items) => items[random(items.length)];
    const faults = [];
    let open;
    engine.defineAction('wait', () => {});
    engine.on('action', () => {});
    engine.on('error', ({ message }) => faults.push(message));
    engine.on('line', ({ id, text }) => {
      seen.add(id);
      if (/<<|\[\/|\{\$/.test(text)) faults.push(`Source shows in: ${text}`);
    });
    engine.on('choices', (choices) => (open = choices.flatMap(({ enabled }, index) => (enabled ? [index] : []))));
    assert.deepEqual(engine.load(files), []);
    const { conversations } = engine;
    for (let step = 0; step < mostSteps; step++) {
      if (engine.waiting === 'choice') engine.choose(pick(open));
      else if (engine.waiting === 'advance') engine.advance();
      else engine.start(pick(conversations));
    }
    assert.deepEqual(faults, [], `with the seed ${seed}`);
    assert.notEqual(engine.restore(engine.save()).outcome, 'closed');
    engine.dispose();
  }
  assert.ok(seen.size > 0);
  return `${playthroughs} playthroughs, ${seen.size} different lines`;
}

export const yarnSamples = { folder: 'yarn-games/official-samples', files: /^[^.]+$/, check };
export const yarnDemo = { folder: 'yarn-games', files: /^rust-demo$/, check };
