import { createWorkbench } from 'palaver/tools';

const checker = await createWorkbench();

export const check = (files, options) => checker.check(files, options);
export const isDeadEnd = ({ code }) => code === 'trap' || code === 'no-ending';
export const summary = ({ findings }) => findings.map(({ severity, code }) => `${severity} ${code}`);

/** Plays to a finding on a fresh workbench, and tells how things stand there. */
export async function replayed(files, { replay }) {
  const workbench = await createWorkbench({ seed: 7 });
  const end = { faults: [], choices: [] };
  workbench.on('error', (fault) => void end.faults.push(fault));
  workbench.on('line', ({ id }) => void Object.assign(end, { id, choices: [] }));
  workbench.on('choices', (choices) => void Object.assign(end, { choices }));
  workbench.load(files);
  workbench.replay(replay);
  Object.assign(end, { saved: workbench.save(), waiting: workbench.waiting });
  workbench.dispose();
  return end;
}
