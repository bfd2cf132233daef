import { engineNames, entrantsAt, logicEngineNames, logicEntrantsAt, sizes } from '../entrants.mjs';
import { interleavedMedians } from '../measure.mjs';
import { generateChoices } from '../story/generate.mjs';
import { atLeast, count, duration, printTable } from '../table.mjs';

const target = 10;
const turnsPerRound = 2_000;
const plan = { warmUps: 5, rounds: 15 };

/** Reading a character makes V8 finish a string that it has only promised, as showing it would. */
const lastCode = (text) => text.charCodeAt(text.length - 1);

export function msPerTurn(session, choices) {
  let checksum = 0;
  const start = performance.now();
  for (let turn = 0; turn < choices.length; turn++) {
    const { line, responses } = session.read();
    checksum += lastCode(line);
    for (const response of responses) checksum += lastCode(response);
    session.choose(choices[turn] % responses.length);
  }
  const ms = performance.now() - start;
  if (!(checksum > 0)) throw new Error('An engine gave an empty line or response.');
  return ms / choices.length;
}

export async function compareTurns(title, names, enter, measuredSizes = sizes) {
  const rows = [];
  for (const size of measuredSizes) {
    const entrants = await enter(size);
    const sessions = await Promise.all(
      entrants.map(({ driver, source, onlySession }) => onlySession ?? driver.open(source)),
    );
    globalThis.gc();
    // Each round carries the walk on with new choices, so that it keeps reaching elements that it has not seen.
    const samplers = sessions.map((session) => (round) => msPerTurn(session, generateChoices(turnsPerRound, round)));
    const medians = await interleavedMedians(samplers, plan);
    for (const [index, session] of sessions.entries()) if (!entrants[index].onlySession) session.close();
    const speedUp = medians[names.indexOf('inkjs')] / medians[0];
    rows.push([count(size), ...medians.map(duration), ...atLeast(speedUp, target)]);
  }
  printTable(
    `${title} (medians of ${plan.rounds} × ${count(turnsPerRound)} turns)`,
    ['Elements', ...names, 'vs inkjs', 'Target', ''],
    rows,
  );
}

export const turn = () => compareTurns('Turn: read the line and its responses, then choose', engineNames, entrantsAt);
export const logic = () => compareTurns('Turn with 200 variables and conditions', logicEngineNames, logicEntrantsAt);
