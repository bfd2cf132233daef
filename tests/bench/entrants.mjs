// A driver is `{ name, write(story), open(source) }`. `write` gives the text that a game would ship. `open` takes a
// fresh engine from that text to the first line, and gives a session: `{ read(), choose(index), close() }`, where
// `read` returns `{ line, responses }` as strings. For the story with logic, `write` also takes the variables, and
// the session has `save()` and `restore(saved)`.
import { inkjs } from './drivers/inkjs.mjs';
import { palaver, palaverYarn } from './drivers/palaver.mjs';
import { yarnBound } from './drivers/yarn-bound.mjs';
import { timed } from './measure.mjs';
import { generateStory } from './story/generate.mjs';
import { generateLogicStory, variables } from './story/logic.mjs';
import { checkedTurns, checkTranscript } from './story/play.mjs';
import { count } from './table.mjs';

export const sizes = [100, 2_000, 20_000];
const drivers = [palaver, inkjs, yarnBound];
export const engineNames = drivers.map((driver) => driver.name);
const logicDrivers = [palaver, inkjs];
export const logicEngineNames = logicDrivers.map((driver) => driver.name);

/** A string that was built in pieces stays in pieces, and whoever read it first would pay for joining them. */
export const asIfReadFromFile = (text) => Buffer.from(text).toString();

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

/** The same peers, with Palaver reading the file that yarn-bound reads. */
export async function yarnEntrantsAt(size) {
  const [, ...peers] = await entrantsAt(size);
  return [await enter(palaverYarn, generateStory(size)), ...peers];
}

/** Now and then the session takes a wrong turn, which a restore has to undo for the transcript to hold. */
async function enterWithLogic(driver, story) {
  const source = asIfReadFromFile(driver.write(story, variables));
  const session = await driver.open(source);
  checkTranscript(driver.name, session, story, variables, (turn) => {
    if (turn % 100 !== 0) return;
    const saved = session.save();
    session.choose(0);
    session.restore(saved);
  });
  session.close();
  return { driver, source };
}

const logicEntrantsBySize = new Map();

/** The same for the story with variables and conditions. */
export async function logicEntrantsAt(size) {
  if (!logicEntrantsBySize.has(size)) {
    const story = generateLogicStory(size);
    logicEntrantsBySize.set(size, await Promise.all(logicDrivers.map((driver) => enterWithLogic(driver, story))));
    console.log(`With logic and restores, the transcripts agree at ${count(size)} elements.`);
  }
  return logicEntrantsBySize.get(size);
}
