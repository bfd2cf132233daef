import assert from 'node:assert/strict';
import { generateChoices } from './generate.mjs';

export const checkedTurns = 1_000;

/**
 * Plays a fresh session beside the abstract story. Engines that each match it also match each other, and a failure
 * names the one at fault. `beforeTurn` may do whatever should make no difference.
 */
export function checkTranscript(name, session, story, variables = {}, beforeTurn = () => {}) {
  const state = { ...variables };
  let at = 0;
  for (const [turn, choice] of generateChoices(checkedTurns).entries()) {
    beforeTurn(turn);
    const { line, shown, responses } = story[at];
    const offered = responses.filter(({ condition }) => condition?.holds(state) ?? true);
    assert.deepEqual(
      { name, turn, ...session.read() },
      { name, turn, line: line.replace(`{$${shown}}`, state[shown]), responses: offered.map(({ text }) => text) },
    );
    const index = choice % offered.length;
    session.choose(index);
    Object.assign(state, offered[index].effect?.change(state));
    at = offered[index].followup;
  }
}
