import type { Engine } from '../engine/engine.js';
import type { Replay } from './types.js';

/** A loop of lines with no choice would otherwise be played for ever. */
const mostLinesInARow = 1000;

export type Route = Omit<Replay, 'steps' | 'luck'>;

/** A choice is numbered as in a `Replay`. */
export type Move = { kind: 'start'; key: string } | { kind: 'choose'; choice: number } | { kind: 'advance' | 'leave' };

/**
 * Follows a route move by move, and notes the one that is played, since a caller may make moves of its own.
 * Every action must be finished at once, as it is with no listener that returns a promise.
 */
export class ReplayWalk {
  readonly played: Route = { starts: [], choices: [], leaves: [] };
  readonly #engine: Engine;
  readonly #route: Route;
  /** The lines that have been moved on from. */
  #lines = 0;
  #linesInARow = 0;

  constructor(engine: Engine, route: Route) {
    this.#engine = engine;
    this.#route = route;
  }

  /** What the route still holds. */
  get remaining(): Route {
    return {
      starts: this.#route.starts.slice(this.played.starts.length),
      choices: this.#route.choices.slice(this.played.choices.length),
      leaves: this.#route.leaves.filter((line) => line > this.#lines),
    };
  }

  /** The route's next move, or null where it has none. */
  get next(): Move | null {
    const { waiting } = this.#engine;
    if (waiting === 'host') return null;
    if (waiting === null) {
      const key = this.#route.starts[this.played.starts.length];
      return key === undefined ? null : { kind: 'start', key };
    }
    if (this.#route.leaves.includes(this.#lines + 1)) return { kind: 'leave' };
    const choice = this.#route.choices[this.played.choices.length];
    if (waiting === 'choice') return choice === undefined ? null : { kind: 'choose', choice };
    const goesOn = this.#linesInARow < mostLinesInARow || (this.#linesInARow < 100 * mostLinesInARow && this.#hasMore);
    return goesOn ? { kind: 'advance' } : null;
  }

  get #hasMore(): boolean {
    return Object.values(this.remaining).some((list) => list.length > 0);
  }

  /** If the engine refuses the move, it throws, and nothing is noted. */
  make(move: Move): void {
    if (move.kind === 'start') {
      this.#engine.start(move.key);
      this.played.starts.push(move.key);
    } else if (move.kind === 'choose') {
      if (move.choice === 0) this.#engine.timeOut();
      else this.#engine.choose(move.choice - 1);
      this.played.choices.push(move.choice);
    } else if (move.kind === 'leave') {
      this.#engine.stop();
      this.played.leaves.push(this.#lines + 1);
    } else {
      this.#engine.advance();
    }
    if (move.kind !== 'start') this.#lines++;
    this.#linesInARow = move.kind === 'advance' ? this.#linesInARow + 1 : 0;
  }
}

/** Plays a route until it has no next move. */
export function playReplay(engine: Engine, route: Route): void {
  const walk = new ReplayWalk(engine, route);
  for (let move = walk.next; move; move = walk.next) walk.make(move);
}
