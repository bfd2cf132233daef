// These stories work in the games that they come from, so any error that the checker finds in them is a false one.
import assert from 'node:assert/strict';
import { createWorkbench } from 'palaver/tools';
import { storyAt } from '../story-files.mjs';

async function check(path) {
  const workbench = await createWorkbench();
  const { findings, playtest } = workbench.check(storyAt(path));
  workbench.dispose();
  const errors = findings.filter(({ severity }) => severity === 'error');
  assert.deepEqual(errors, []);
  return `${playtest.coverage}, ${playtest.linesReached} of ${playtest.lines} lines`;
}

const asOneStory = (folder) => ({ folder: '.', files: new RegExp(`^${folder}$`) });

export const playtests = [
  ...['speech', 'scenes', 'acts', 'screenplay'].map(asOneStory),
  { folder: 'yarn-games', files: /^rust-demo$/ },
  { folder: 'yarn-games/official-samples', files: /^[^.]+$/ },
  // Only a script with a plan is meant to load.
  { folder: 'yarn-conformance', files: /\.testplan$/, check: (plan) => check(plan.replace(/testplan$/, 'yarn')) },
].map((format) => ({ title: 'playtest of', check, ...format }));
