import fc from 'fast-check';
import { createEngine } from 'palaver';
import { deferred } from '../support.mjs';
import { filesOf } from './story.mjs';

export const moves = fc.array(fc.noBias(fc.nat(999)), { maxLength: 60, size: 'max' });

/** Set PALAVER_SEED and PALAVER_RUNS to search further than the suite does. */
export const holds = (arbitraries, predicate) =>
  fc.assert(fc.asyncProperty(fc.record(arbitraries), predicate), {
    seed: Number(process.env.PALAVER_SEED ?? 1),
    numRuns: Number(process.env.PALAVER_RUNS ?? 80),
  });

/** A game for generated stories, which notes every event as `[name, payload]`. */
export class Player {
  events = [];
  choices = [];
  line = null;
  #finishAction = null;

  static async of(story, seed = 1) {
    return new Player(await createEngine({ seed }), story);
  }

  constructor(engine, story) {
    this.engine = engine;
    for (const name of ['line', 'choices', 'action', 'change', 'pause', 'resume', 'end', 'error']) {
      engine.on(name, (payload) => void this.events.push([name, payload]));
    }
    engine.on('line', (line) => {
      this.line = line;
    });
    engine.on('choices', (choices) => {
      this.choices = choices;
    });
    engine.defineFunction('twice', (number) => 2 * number);
    engine.defineAction('roll', (label) => label.length);
    engine.defineAction('slow', () => {
      const { promise, resolve } = deferred();
      this.#finishAction = resolve;
      return promise;
    });
    engine.load(filesOf(story));
  }

  /** The events since the last time. */
  take() {
    return this.events.splice(0);
  }

  async finishAction(result) {
    this.#finishAction?.(result);
    await new Promise(setImmediate);
  }

  /** Does one thing that is allowed now, picked by a number. */
  async move(number, result = number) {
    const { engine } = this;
    const among = (items) => items[number % items.length];
    if (engine.waiting === null) engine.start(among(engine.conversations.sort()));
    else if (engine.waiting === 'host') await this.finishAction(result);
    else if (number >= 850) engine.reveal((number - 850) % 40);
    else if (engine.waiting === 'advance') engine.advance();
    else engine.choose(this.choices.indexOf(among(this.choices.filter(({ enabled }) => enabled))));
  }

  async play(numbers) {
    for (const number of numbers) await this.move(number);
    return this.take();
  }
}
