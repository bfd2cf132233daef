import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createWorkbench } from 'palaver/tools';
import { storyAt } from '../../story-files.mjs';
import { inkjs } from '../drivers/inkjs.mjs';
import { interleavedMedians, timed } from '../measure.mjs';
import { generateChoices } from '../story/generate.mjs';
import { playtestStories } from '../story/playtest.mjs';
import { writeSpeech } from '../story/write.mjs';
import { atLeast, byteSize, count, duration, printTable, verdict } from '../table.mjs';
import { msPerTurn } from './turn.mjs';

const targets = { timesInk: 40, villageMs: 1_000, bytes: 256 * 2 ** 20 };
const plan = { warmUps: 1, rounds: 5 };
const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const perSecond = (ms) => count(Number((1000 / ms).toPrecision(3)));

async function compareTurns(workbench, name, size) {
  const { story, variables } = playtestStories[name](size);
  const files = { 'speech.json': Buffer.from(writeSpeech(story, variables)) };
  const ink = inkjs.open(inkjs.write(story, variables));
  const { coverage, turns, randomTurns } = workbench.check(files).playtest;
  const allTurns = turns + randomTurns;
  // A search that is soon over is timed many times, or the load's noise would drown it.
  const repeats = coverage === 'complete' ? 5 : 1;
  const msToCheck = (options) => async () => {
    const { ms } = await timed(() => Array.from({ length: repeats }, () => workbench.check(files, options)));
    return ms / repeats;
  };
  const walk = (round) => msPerTurn(ink, generateChoices(5_000, round));
  const [whole, load, inkMs] = await interleavedMedians([msToCheck({}), msToCheck({ moves: 0 }), walk], plan);
  const ms = (whole - load) / allTurns;
  return [
    name,
    count(size),
    coverage,
    count(allTurns),
    perSecond(ms),
    perSecond(inkMs),
    ...atLeast(inkMs / ms, targets.timesInk),
  ];
}

export async function playtest() {
  const workbench = await createWorkbench();
  const rows = [];
  for (const name of ['plain', 'logic']) {
    for (const size of [2_000, 20_000]) rows.push(await compareTurns(workbench, name, size));
  }
  printTable(
    `Playtester: turns a second, against a random walk on inkjs (medians of ${plan.rounds})`,
    ['Story', 'Elements', 'Coverage', 'Turns', 'Palaver', 'inkjs', 'vs inkjs', 'Target', ''],
    rows,
    [
      'A turn is a response picked. Starting, walking out and the analysis take time, but count no turns. Loads are left out.',
    ],
  );

  const village = storyAt(pathTo('../../../assets/dialogue'));
  const [ms] = await interleavedMedians([async () => (await timed(() => workbench.check(village))).ms], plan);
  const { coverage, states, lines, linesReached } = workbench.check(village).playtest;
  const result = verdict(duration(ms), `≤ ${duration(targets.villageMs)}`, ms <= targets.villageMs);
  printTable(
    'Playtester: checking the village',
    ['Coverage', 'States', 'Lines reached', 'Time', 'Target', ''],
    [[coverage, count(states), `${linesReached} of ${lines}`, ...result]],
  );
  workbench.dispose();

  // WASM memory never shrinks, so each case needs a process of its own.
  const peaks = Object.keys(playtestStories).flatMap((name) =>
    [1e6, 1e7].slice(0, name === 'plain' ? 1 : 2).map((moves) => {
      const peak = JSON.parse(execFileSync(process.execPath, [pathTo('../playtest-peak.mjs'), name, moves]));
      const result = verdict(byteSize(peak.bytes), `≤ ${byteSize(targets.bytes)}`, peak.bytes <= targets.bytes);
      return [name, count(moves), peak.coverage, duration(peak.ms), ...result];
    }),
  );
  printTable(
    'Playtester: the whole WASM memory after checking 20,000 elements',
    ['Story', 'Moves', 'Coverage', 'Time', 'Memory', 'Cap', ''],
    peaks,
  );
}
