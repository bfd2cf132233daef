import type { Engine } from '../engine/engine.js';
import type { Replay } from './types.js';

/** A loop of lines with no choice would otherwise be played for ever. */
const mostLinesInARow = 1000;

/** Every action must be finished at once, as it is with no listener that returns a promise. */
export function playReplay(engine: Engine, { starts, choices, leaves }: Omit<Replay, 'steps' | 'luck'>): void {
  const waitingChoices = [...choices];
  let lines = 0;
  for (const key of starts) {
    if (engine.waiting) return;
    engine.start(key);
    for (let inARow = 0; engine.waiting === 'advance' || engine.waiting === 'choice'; inARow++) {
      if (leaves.includes(++lines)) engine.stop();
      else if (engine.waiting === 'advance') {
        if (inARow >= mostLinesInARow && waitingChoices.length === 0) return;
        if (inARow >= 100 * mostLinesInARow) return;
        engine.advance();
      } else {
        const choice = waitingChoices.shift();
        if (choice === undefined) return;
        if (choice === 0) engine.timeOut();
        else engine.choose(choice - 1);
        inARow = 0;
      }
    }
  }
}
