import { logicEngineNames, logicEntrantsAt, sizes } from '../entrants.mjs';
import { interleavedMedians } from '../measure.mjs';
import { generateChoices } from '../story/generate.mjs';
import { atLeast, byteSize, count, duration, printTable } from '../table.mjs';

const target = 2;
const turns = 200;
const repeatsPerRound = 50;
const plan = { warmUps: 5, rounds: 15 };

async function playedSession({ driver, source }) {
  const session = await driver.open(source);
  for (const choice of generateChoices(turns)) session.choose(choice % session.read().responses.length);
  return session;
}

const sampler = (work) => () => {
  const start = performance.now();
  for (let repeat = 0; repeat < repeatsPerRound; repeat++) work();
  return (performance.now() - start) / repeatsPerRound;
};

export async function save() {
  const rows = [];
  const partRows = [];
  for (const size of sizes) {
    const sessions = await Promise.all((await logicEntrantsAt(size)).map(playedSession));
    const roundTrips = sessions.map((session) => () => {
      session.restore(session.save());
      session.read();
    });
    globalThis.gc();
    const [ours, peer] = await interleavedMedians(roundTrips.map(sampler), plan);
    rows.push([count(size), duration(ours), duration(peer), ...atLeast(peer / ours, target)]);

    const saving = await interleavedMedians(
      sessions.map((session) => sampler(session.save)),
      plan,
    );
    const lengths = sessions.map((session) => byteSize(Buffer.byteLength(session.save())));
    partRows.push([count(size), ...saving.map(duration), ...lengths]);
    for (const session of sessions) session.close();
  }
  printTable(
    `Save plus restore after ${turns} turns with 200 variables (medians of ${plan.rounds} × ${repeatsPerRound})`,
    ['Elements', ...logicEngineNames, 'vs inkjs', 'Target', ''],
    rows,
  );
  printTable(
    'Save alone, and its size',
    ['Elements', ...logicEngineNames, ...logicEngineNames.map((name) => `${name} size`)],
    partRows,
    [
      'Palaver saves a count for every line and response played. ink counts only what the story asks about: here, nothing.',
    ],
  );
}
