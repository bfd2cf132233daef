import type { Workbench } from 'palaver/tools';

interface Step {
  /** The save from before it. */
  from: string;
  /** The move, and then each change that the writer made by hand. */
  calls: (() => void)[];
}

/** As far as the engine can go back. */
const mostSteps = 200;

/**
 * The player's moves. A script's line is known by its words, so rewriting the one that shows ends the talk. Making the
 * last move again leads to the line that now stands in its place.
 */
export class Trail {
  readonly #engine: Workbench;
  #steps: Step[] = [];

  constructor(engine: Workbench) {
    this.#engine = engine;
    // The box makes the moves, and no event tells which.
    for (const name of ['advance', 'choose', 'timeOut'] as const) {
      const move = engine[name].bind(engine);
      engine[name] = (index: number = 0) => this.#take(() => move(index));
    }
    const back = engine.back.bind(engine);
    engine.back = () => {
      const wentBack = back();
      if (wentBack) this.#steps.pop();
      return wentBack;
    };
  }

  /** Makes the first move of a new play. */
  begin(start: () => void): void {
    this.#steps = [];
    this.#take(start);
  }

  /** Makes a change that belongs to the line that shows. */
  amend(change: () => void): void {
    change();
    this.#steps.at(-1)?.calls.push(change);
  }

  retrace(): void {
    const step = this.#steps.at(-1);
    if (!step || this.#engine.restore(step.from).outcome === 'closed') return;
    for (const call of step.calls) call();
  }

  #take(move: () => void): void {
    this.#steps = [...this.#steps.slice(1 - mostSteps), { from: this.#engine.save(), calls: [move] }];
    move();
  }
}
