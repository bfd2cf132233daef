// Plays a cutscene through the WASM beside a plain reading of its file, down every branch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { createEngine } from 'palaver';

const mostRoutes = 2000;
const mostSteps = 10_000;

/** The text without the markup that the samples use. */
export const plain = (text) => text.replace(/\[\/?(?:[biu]|wave|shake|color|size|speed)(?:=[^\]]*)?\]/g, '');

/** An engine whose lines, choices, actions and ends queue up in `seen`, each line with the stage that it is said on. */
async function watch(path) {
  const engine = await createEngine({ seed: 1 });
  const seen = [];
  let stage = { actors: [] };
  engine.on('stage', (event) => {
    stage = event;
  });
  engine.on('line', ({ text, speaker, face, voice }) => {
    const sides = Object.fromEntries(stage.actors.map(({ id, side }) => [id, side]));
    const setting = { background: stage.background?.name ?? null, box: stage.box ?? null, sides };
    seen.push({ text, speaker: speaker || null, face, sound: voice?.name ?? null, ...setting });
  });
  engine.on('choices', (choices) => void seen.push({ choices: choices.map(({ text }) => text) }));
  engine.on('action', ({ name, args }) => void seen.push({ action: [name, ...args] }));
  engine.on('end', ({ reason }) => void seen.push({ end: reason }));
  engine.on('error', ({ message }) => void seen.push({ error: message }));
  engine.load({ [basename(path)]: readFileSync(path) });
  return { engine, seen };
}

/** Follows the picks of `route`, and returns the choice that it stops at, if any. */
async function play(path, reading, route) {
  const { engine, seen } = await watch(path);
  const picks = [...route];
  try {
    let pick;
    for (let steps = 0; steps < mostSteps; steps++) {
      const { value: step, done } = reading.next(pick);
      if (done) return assert.deepEqual(seen, []);
      if (seen.length === 0 && engine.waiting === 'advance') engine.advance();
      else if (seen.length === 0) engine.start(parse(path).name);
      const { state: _state, ...expected } = step;
      const actual = seen.shift();
      assert.deepEqual(actual, { ...actual, ...expected });
      if (!step.choices) continue;
      if (picks.length === 0) return step;
      pick = picks.shift();
      engine.choose(pick);
    }
  } finally {
    engine.dispose();
  }
}

/**
 * Makes a format's `check`. `read(text)` is a generator of the events that the file calls for. One with `choices` is
 * sent the pick, and has a `state` by which a second visit is known.
 */
export const checkAgainst = (read) => async (path) => {
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const routes = [[]];
  const states = new Set();
  for (const route of routes) {
    const fork = await play(path, read(text), route);
    if (!fork || states.has(fork.state)) continue;
    states.add(fork.state);
    routes.push(...fork.choices.map((_, pick) => [...route, pick]));
    assert.ok(routes.length < mostRoutes, `There are more than ${mostRoutes} branches.`);
  }
  return `branches: ${Math.max(routes.length - 1, 1)}`;
};
