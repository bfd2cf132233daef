import { expectType } from './arguments.js';
import { describeThrown, PalaverError } from './errors.js';
import type { EngineEvents, Fault } from './types.js';

export type EventName = keyof EngineEvents;
type AnyListener = (payload: never) => unknown;

/** Who listens to what. The lists are replaced, never edited, so a listener may add or remove others as it runs. */
export class Listeners {
  #lists: Record<EventName, readonly AnyListener[]> = {
    line: [],
    choices: [],
    action: [],
    stage: [],
    bubble: [],
    change: [],
    pause: [],
    end: [],
    resume: [],
    error: [],
  };

  add(name: EventName, listener: AnyListener): () => void {
    if (!Object.hasOwn(this.#lists, name)) {
      const names = Object.keys(this.#lists).join(', ');
      throw new PalaverError('unknown-event', `There is no event "${String(name)}". The events are: ${names}.`);
    }
    expectType('The listener', listener, 'function');
    // A wrapper of its own lets the same function be added twice and removed once.
    const entry: AnyListener = (payload) => listener(payload);
    this.#lists[name] = [...this.#lists[name], entry];
    return () => {
      this.#lists[name] = this.#lists[name].filter((other) => other !== entry);
    };
  }

  of(name: EventName): readonly AnyListener[] {
    return this.#lists[name];
  }

  /** One listener's failure is reported, and keeps the event from none of the others. */
  notify(name: EventName, payload: unknown): void {
    const listeners = this.#lists[name];
    if (name === 'error' && listeners.length === 0) console.error(`Palaver: ${(payload as Fault).message}`, payload);
    for (const listener of listeners) {
      try {
        listener(payload as never);
      } catch (cause) {
        const message = `A "${name}" listener failed: ${describeThrown(cause)}`;
        if (name === 'error') console.error(`Palaver: ${message}`, cause);
        else this.notify('error', { code: 'listener-failed', message, cause } satisfies Fault);
      }
    }
  }
}
