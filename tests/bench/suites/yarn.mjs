import { engineNames, yarnEntrantsAt } from '../entrants.mjs';
import { atLeast, count, printTable } from '../table.mjs';
import { measureLoads } from './load.mjs';
import { compareTurns } from './turn.mjs';

const sizes = [2_000, 20_000];
const targets = { inkjs: 5, yarnBound: 10 };

export async function yarn() {
  const loads = await measureLoads(yarnEntrantsAt, sizes);
  printTable(
    'Yarn: from source to the first line, on a fresh engine (medians; ink is precompiled)',
    ['Nodes', ...engineNames, 'vs inkjs', 'Target', '', 'vs yarn-bound', 'Target', ''],
    loads.map(({ size, times, medians: [ours, inkjs, yarnBound] }) => [
      count(size),
      ...times,
      ...atLeast(inkjs / ours, targets.inkjs),
      ...atLeast(yarnBound / ours, targets.yarnBound),
    ]),
    ['* Timed once.'],
  );
  await compareTurns('Turn in a Yarn story', engineNames, yarnEntrantsAt, sizes);
}
