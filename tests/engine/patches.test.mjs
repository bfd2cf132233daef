// The promise of saves: after an edit, no effect that has run runs again, and none that was still to come is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Tape } from './generated/story.mjs';
import { edited, editors } from './patches/edits.mjs';
import { Maker } from './patches/story.mjs';
import { tryPatch } from './patches/trial.mjs';

/** Set PALAVER_SEED and PALAVER_RUNS to search further than the suite does. */
const search = { seed: Number(process.env.PALAVER_SEED ?? 1), numRuns: Number(process.env.PALAVER_RUNS ?? 150) };
const tapes = fc.sample(fc.array(fc.noBias(fc.nat(5039)), { minLength: 1500, maxLength: 1500 }), search);

/** Scenes and speech JSON have keys in place of tags, and acts have neither. */
const variants = [
  ['yarn', true],
  ['screenplay', true],
  ['speech', true],
  ['scene', true],
  ['yarn', false],
  ['screenplay', false],
  ['act', false],
];

/** An action has no id, so one that is renamed and moved at once is a new action to anyone who reads the story. */
const disguisesAnAction = (kinds) =>
  kinds.includes('renameAction') && kinds.some((kind) => /^(move|reorder|remove)/.test(kind));

const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`;

for (const [format, hasIds] of variants) {
  const promise = hasIds ? 'repeats and loses nothing' : 'repeats and loses nothing, or has a note that was foreseen';
  test(`${format} ${hasIds ? 'with' : 'without'} ids: a patch ${promise}`, async (context) => {
    const tally = { saves: 0, noted: 0, broken: 0, atLines: 0, atOwnLines: 0 };
    const faults = [];
    for (const [run, numbers] of tapes.entries()) {
      const tape = new Tape(numbers);
      const released = new Maker(tape, format).story();
      const kinds = tape.times(1, 4, () => tape.pick(Object.keys(editors)));
      const { findings, outcomes } = await tryPatch(released, edited(released, kinds, tape), hasIds);
      for (const { notes, broken, showing, isOwnLine } of outcomes) {
        tally.saves++;
        tally.noted += notes.length > 0;
        tally.broken += broken.length > 0;
        tally.atLines += isOwnLine !== null;
        tally.atOwnLines += isOwnLine === true;
        const isExcused = (!hasIds || disguisesAnAction(kinds)) && notes.length > 0 && findings.length > 0;
        if (broken.length > 0 && !isExcused) faults.push(`Story ${run}, ${kinds}, saved at "${showing}": ${broken}`);
      }
    }
    context.diagnostic(
      `${tally.saves} saves: ${tally.broken} broke the promise, ${percent(tally.noted, tally.saves)} had a note, and ` +
        `${percent(tally.atOwnLines, tally.atLines)} of those at a line that was still there came back to it. ` +
        `${faults.length} had no excuse.`,
    );
    assert.deepEqual(faults, []);
    assert.ok(tally.atOwnLines > 0.95 * tally.atLines);
  });
}
