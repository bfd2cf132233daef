// A driver is `{ name, write(story), open(source) }`. `write` gives the text that a game would ship. `open` takes a
// fresh engine from that text to the first line, and gives a session: `{ read(), choose(index), close() }`, where
// `read` returns `{ line, responses }` as strings.
import assert from 'node:assert/strict';
import { inkjs } from './drivers/inkjs.mjs';
import { palaver } from './drivers/palaver.mjs';
import { yarnBound } from './drivers/yarn-bound.mjs';
import { timed } from './measure.mjs';
import { generateChoices, generateStory } from './story/generate.mjs';
import { count } from './table.mjs';

export const sizes = [100, 2_000, 20_000];
const drivers = [palaver, inkjs, yarnBound];
export const engineNames = drivers.map((driver) => driver.name);
const checkedTurns = 1_000;

/** A string that was built in pieces stays in pieces, and whoever read it first would pay for joining them. */
export const asIfReadFromFile = (text) => Buffer.from(text).toString();

/** Engines that each match the abstract story also match each other, and a failure names the one at fault. */
function checkTranscript(name, session, story) {
  let at = 0;
  for (const [turn, choice] of generateChoices(checkedTurns).entries()) {
    const { line, responses } = story[at];
    assert.deepEqual(
      { name, turn, ...session.read() },
      { name, turn, line, responses: responses.map((response) => response.text) },
    );
    session.choose(choice);
    at = responses[choice].followup;
  }
}

async function enter(driver, story) {
  const source = asIfReadFromFile(driver.write(story));
  globalThis.gc();
  const { result: session, ms: firstLoadMs } = await timed(() => driver.open(source));
  checkTranscript(driver.name, session, story);
  const loadsOnce = story.length >= (driver.loadsOnceFrom ?? Number.POSITIVE_INFINITY);
  if (!loadsOnce) session.close();
  return { driver, source, firstLoadMs, onlySession: loadsOnce ? session : null };
}

const entrantsBySize = new Map();

/**
 * Each engine with its text of the story, Palaver first, once their transcripts are known to agree. An engine that is
 * too slow to load twice has `onlySession`, which is left open wherever its last user walked to.
 */
export async function entrantsAt(size) {
  if (!entrantsBySize.has(size)) {
    const story = generateStory(size);
    const entrants = [];
    for (const driver of drivers) entrants.push(await enter(driver, story));
    entrantsBySize.set(size, entrants);
    console.log(`The transcripts agree over ${count(checkedTurns)} turns at ${count(size)} elements.`);
  }
  return entrantsBySize.get(size);
}
