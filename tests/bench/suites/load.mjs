import { engineNames, entrantsAt, sizes } from '../entrants.mjs';
import { interleavedMedians, median, timed } from '../measure.mjs';
import { atLeast, count, duration, printTable } from '../table.mjs';

// A small story loads many times a round, as the first load after a garbage collection is slower for every engine.
const plans = {
  100: { target: 2, loadsPerRound: 15, warmUps: 3, rounds: 9 },
  2000: { target: 10, loadsPerRound: 3, warmUps: 1, rounds: 7 },
  20000: { target: 10, loadsPerRound: 1, warmUps: 1, rounds: 7 },
};

function sampler({ driver, source, firstLoadMs, onlySession }, loads) {
  if (onlySession) return () => firstLoadMs;
  return async () => {
    // No engine should pay for collecting another's garbage.
    globalThis.gc();
    const times = [];
    for (let load = 0; load < loads; load++) {
      const { result: session, ms } = await timed(() => driver.open(source));
      session.close();
      times.push(ms);
    }
    return median(times);
  };
}

/** For each size, the engines' median loads as `medians`, and written out as `times`. */
export async function measureLoads(enter, measuredSizes) {
  const smallest = await enter(sizes[0]);
  // V8 discards optimised code for kinds of object that have all died, which would undo the warm-up at each collection.
  const residents = await Promise.all(smallest.map(({ driver, source }) => driver.open(source)));
  const results = [];
  for (const size of measuredSizes) {
    const plan = plans[size];
    const entrants = await enter(size);
    const samplers = entrants.map((entrant) => sampler(entrant, plan.loadsPerRound));
    const medians = await interleavedMedians(samplers, plan);
    const times = medians.map((ms, index) => `${entrants[index].onlySession ? '*' : ''}${duration(ms)}`);
    results.push({ size, medians, times });
  }
  for (const session of residents) session.close();
  return results;
}

export async function load() {
  const rows = (await measureLoads(entrantsAt, sizes)).map(({ size, times, medians: [ours, ...peers] }) => [
    count(size),
    ...times,
    ...atLeast(Math.min(...peers) / ours, plans[size].target),
  ]);
  const smallest = await entrantsAt(sizes[0]);
  const cold = smallest.map(({ driver, firstLoadMs }) => `${driver.name} ${duration(firstLoadMs)}`);
  printTable(
    'Load: from a string to the first line, on a fresh engine (medians; ink is precompiled)',
    ['Elements', ...engineNames, 'vs faster peer', 'Target', ''],
    rows,
    ['* Timed once.', `First load of ${count(sizes[0])} elements, before any warm-up: ${cold.join(', ')}.`],
  );
}
