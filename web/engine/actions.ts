import { wellFormed } from './arguments.js';
import type { Channel } from './channel.js';
import { describeThrown } from './errors.js';
import type { Stage } from './stage-types.js';
import type { Action, Fault } from './types.js';

type Handler = (...args: never[]) => unknown;

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

const firstResult = (results: unknown[]): unknown => results.find((result) => result !== undefined);

function wait(seconds: unknown): Promise<void> {
  if (typeof seconds !== 'number') throw new Error('it needs a number of seconds, as in "wait 1.5".');
  return new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
}

/** Hands each action and stage direction to the game, and tells the core when the game has finished with it. */
export class Actions {
  readonly #channel: Channel;
  readonly #handlers = new Map<string, Handler>([['wait', wait]]);

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  define(name: string, handler: Handler): void {
    this.#handlers.set(name, handler);
  }

  run(action: Action, ticket: number): void {
    const handler = this.#handlers.get(action.name);
    const calls = this.#callsOf('action', action);
    if (handler) calls.unshift(() => handler(...(action.args as never[])));
    if (calls.length === 0) {
      const message = `Nothing handles the action "${action.name}". Use engine.defineAction() or engine.on('action').`;
      this.#channel.listeners.notify('error', { code: 'unhandled-action', message } satisfies Fault);
    }
    this.#carryOut(calls, ticket);
  }

  stage(stage: Stage, ticket: number): void {
    this.#carryOut(this.#callsOf('stage', stage), ticket);
  }

  #callsOf(name: 'action' | 'stage', payload: unknown): (() => unknown)[] {
    return this.#channel.listeners.of(name).map((listener) => () => listener(payload as never));
  }

  #carryOut(calls: (() => unknown)[], ticket: number): void {
    const results = calls.map((call) => {
      try {
        return call();
      } catch (thrown) {
        return this.#fail(ticket, thrown);
      }
    });
    if (results.some(isPromise)) {
      Promise.all(results).then(
        (settled) => this.#finish(ticket, firstResult(settled)),
        (thrown: unknown) => this.#fail(ticket, thrown),
      );
    } else {
      this.#finish(ticket, firstResult(results));
    }
  }

  #finish(ticket: number, result: unknown): void {
    if (this.#channel.closed || ticket === 0) return;
    this.#channel.session.finishAction(ticket, wellFormed(result));
    this.#channel.settle();
  }

  #fail(ticket: number, thrown: unknown): void {
    if (this.#channel.closed) return;
    if (ticket === 0) {
      const message = `An inline action failed: ${describeThrown(thrown)}`;
      this.#channel.listeners.notify('error', { code: 'action-failed', message, cause: thrown } satisfies Fault);
      return;
    }
    this.#channel.cause = thrown;
    this.#channel.session.failAction(ticket, describeThrown(thrown));
    this.#channel.cause = undefined;
    this.#channel.settle();
  }
}
