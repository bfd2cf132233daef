import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bruteForce, keyMaker } from './generated/brute-force.mjs';
import { holds } from './generated/player.mjs';
import { filesOfSmall, smallStories } from './generated/small-story.mjs';
import { filesOf, stories } from './generated/story.mjs';
import { check, isDeadEnd, replayed } from './playtest-support.mjs';

const truths = new Map();

/** Skips a story that is too large for brute force to be quick. */
async function truthOf(story) {
  const source = JSON.stringify(story);
  if (!truths.has(source)) truths.set(source, await bruteForce(story, 400));
  fc.pre(truths.get(source) !== null);
  return truths.get(source);
}

const nameOf = ({ code, file, line }) => `${code} ${file}:${line}`;
const costOf = ({ starts, choices, leaves }) => starts.length + choices.length + 2 * leaves.length;
const isFault = (finding) => finding.replay && !isDeadEnd(finding);
const linesIn = ({ reached }, story) =>
  [...reached].filter((id) => new RegExp(`"(npc|text)":"${id}\\b`).test(JSON.stringify(story)));

// The playtester lets the game decide its variable when the story reads it, and brute force as soon as it can. So where
// the story reads one, they close the way out at different lines.
const readsMood = (story) => JSON.stringify(story).includes('$mood');

function leastCosts(findings) {
  const dearestFirst = findings.toSorted((a, b) => costOf(b.replay) - costOf(a.replay));
  return new Map(dearestFirst.map((finding) => [nameOf(finding), costOf(finding.replay)]));
}

async function assertFaultReplays(files, finding) {
  const { faults } = await replayed(files, finding);
  assert.deepEqual([nameOf(faults.at(-1) ?? {}), faults.at(-1)?.column], [nameOf(finding), finding.column]);
}

async function assertAllTrue(story, truth, { findings, playtest }) {
  const files = filesOfSmall(story);
  for (const finding of findings) {
    if (isFault(finding)) {
      assert.ok(truth.faults.has(nameOf(finding)), finding.message);
      await assertFaultReplays(files, finding);
    } else if (isDeadEnd(finding)) {
      const { saved, choices, waiting } = await replayed(files, finding);
      assert.ok(waiting && truth.stuck.size > 0, finding.message);
      assert.ok(readsMood(story) || truth.stuck.has(keyMaker(story)(saved, choices)), finding.message);
    }
  }
  for (const { path } of playtest.unreachable) assert.ok(!truth.reached.has(path.at(-1)), `${path} can be reached`);
  // Whatever it has not found, it leaves undecided.
  const isOpen = (kind) => playtest.undecided.some((undecided) => undecided.kind === kind);
  assert.equal(playtest.coverage === 'complete', playtest.undecided.length === 0);
  assert.ok(isOpen('line') || playtest.linesReached === linesIn(truth, story).length);
  assert.ok(isOpen('trap') || findings.some(isDeadEnd) === truth.stuck.size > 0);
  const unknown = playtest.undecided.some(({ kind }) => kind !== 'line');
  assert.ok(unknown || leastCosts(findings.filter(isFault)).size === truth.faults.size);
  assert.ok(playtest.linesReached <= linesIn(truth, story).length);
}

test('it finds what brute force finds, by the shortest ways, and each replays', async () => {
  const seen = { faults: 0, traps: 0, endless: 0, lost: 0 };
  await holds({ story: smallStories }, async ({ story }) => {
    const truth = await truthOf(story);
    const report = check(filesOfSmall(story));
    const { findings, playtest } = report;
    assert.equal(playtest.coverage, 'complete');
    assert.equal(playtest.linesReached, linesIn(truth, story).length);
    assert.deepEqual(leastCosts(findings.filter(isFault)), truth.faults);
    assert.equal(findings.some(isDeadEnd), truth.stuck.size > 0);
    const endless = findings.filter(({ code }) => code === 'no-ending');
    assert.deepEqual(new Set(endless.map(({ replay }) => replay.starts.at(-1))), truth.endless);
    // Of several ways into one trap, it tells the shortest.
    const traps = leastCosts(findings.filter(({ code }) => code === 'trap'));
    for (const place of readsMood(story) ? [] : traps.keys()) assert.ok(truth.traps.has(place), place);
    if (!readsMood(story)) assert.equal(Math.min(...traps.values()), Math.min(...truth.traps.values()));
    const namesLost = findings.some(({ code }) => code === 'unreachable' || code === 'never-played');
    assert.ok(namesLost || playtest.linesReached === playtest.lines);
    await assertAllTrue(story, truth, report);
    for (const kind of ['faults', 'traps', 'endless']) seen[kind] += truth[kind].size;
    seen.lost += playtest.lines - playtest.linesReached;
  });
  assert.ok(Math.min(...Object.values(seen)) >= 5, `The stories are too tame: ${JSON.stringify(seen)}`);
});

test('on a small budget it says less, but nothing untrue', async () => {
  await holds({ story: smallStories }, async ({ story }) => {
    const truth = await truthOf(story);
    for (const moves of [1, 30, 600, 3000]) await assertAllTrue(story, truth, check(filesOfSmall(story), { moves }));
  });
});

test('the proofs and the guided play that large stories get say nothing untrue, and decide most', async () => {
  const seen = { all: 0, complete: 0 };
  await holds({ story: smallStories }, async ({ story }) => {
    const truth = await truthOf(story);
    const report = check(filesOfSmall(story), { searchesAll: false, moves: 500_000 });
    await assertAllTrue(story, truth, report);
    seen.all++;
    seen.complete += report.playtest.coverage === 'complete' ? 1 : 0;
  });
  assert.ok(seen.complete > 0.75 * seen.all, JSON.stringify(seen));
});

test('in stories too large to cover, every finding replays', async () => {
  let replays = 0;
  await holds({ story: stories }, async ({ story }) => {
    const risky = JSON.stringify(story).replaceAll('$gold += 1', '$gold += 6 / ($score - 2)');
    const files = filesOf(JSON.parse(risky));
    for (const finding of check(files, { moves: 30_000 }).findings.filter(({ replay }) => replay)) {
      if (isFault(finding)) await assertFaultReplays(files, finding);
      else assert.ok((await replayed(files, finding)).waiting, finding.message);
      replays++;
    }
  });
  assert.ok(replays >= 20);
});
