// npm run bench [-- SUITE...]
import { availableParallelism, cpus } from 'node:os';
import { createEngine } from 'palaver';
import { timed } from './measure.mjs';
import { ambient } from './suites/ambient.mjs';
import { browser } from './suites/browser.mjs';
import { bubbles } from './suites/bubbles.mjs';
import { cold } from './suites/cold.mjs';
import { editor } from './suites/editor.mjs';
import { load } from './suites/load.mjs';
import { memory } from './suites/memory.mjs';
import { patch } from './suites/patch.mjs';
import { playtest } from './suites/playtest.mjs';
import { save } from './suites/save.mjs';
import { untuned } from './suites/shapes.mjs';
import { logic, turn } from './suites/turn.mjs';
import { yarn } from './suites/yarn.mjs';
import { duration } from './table.mjs';

const suites = {
  load,
  turn,
  logic,
  yarn,
  save,
  patch,
  memory,
  shapes: untuned,
  playtest,
  ambient,
  cold,
  browser,
  bubbles,
  editor,
};

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const known = Object.keys(suites);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) refuse(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);
if (!globalThis.gc) refuse('The benchmark needs node --expose-gc. Run it with npm run bench.');

console.log(`${cpus()[0]?.model ?? 'Unknown CPU'}, ${availableParallelism()} cores, Node ${process.versions.node}`);
const { result: engine, ms } = await timed(createEngine);
engine.dispose();
console.log(`WASM start-up (read, compile, instantiate), paid once and not part of any load: ${duration(ms)}`);

for (const name of chosen) await suites[name]();
console.log(`\nFinished in ${Math.round(process.uptime())} s.`);
