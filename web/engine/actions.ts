import { forCore } from './arguments.js';
import type { Channel } from './channel.js';
import { describeThrown } from './errors.js';
import type { Stage } from './stage-types.js';
import type { Action, ActionObserver, Fault } from './types.js';

type Handler = (this: Action, ...args: never[]) => unknown;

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
  readonly #observers = new Set<ActionObserver>();

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  define(name: string, handler: Handler): void {
    this.#handlers.set(name, handler);
  }

  observe(observer: ActionObserver): () => void {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  run(action: Action, ticket: number): void {
    const handler = this.#handlers.get(action.name);
    const listeners = this.#callsOf('action', action);
    const results = handler ? [this.#attempt(() => handler.apply(action, action.args as never[]), ticket)] : [];
    for (const observer of [...this.#observers]) {
      this.#attempt(() => observer(action, (result) => void results.push(result)), ticket);
    }
    for (const listener of listeners) results.push(this.#attempt(listener, ticket));
    if (results.length === 0) {
      const message = `Nothing handles the action "${action.name}". Use engine.defineAction() or engine.on('action').`;
      this.#channel.listeners.notify('error', { code: 'unhandled-action', message } satisfies Fault);
    }
    this.#await(results, ticket);
  }

  stage(stage: Stage, ticket: number): void {
    const results = this.#callsOf('stage', stage).map((call) => this.#attempt(call, ticket));
    this.#await(results, ticket);
  }

  #callsOf(name: 'action' | 'stage', payload: unknown): (() => unknown)[] {
    return this.#channel.listeners.of(name).map((listener) => () => listener(payload as never));
  }

  #attempt(call: () => unknown, ticket: number): unknown {
    try {
      return call();
    } catch (thrown) {
      return this.#fail(ticket, thrown);
    }
  }

  #await(results: unknown[], ticket: number): void {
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
    this.#channel.run((session) => session.finishAction(ticket, forCore(result)));
  }

  #fail(ticket: number, thrown: unknown): void {
    if (this.#channel.closed) return;
    if (ticket === 0) {
      const message = `An inline action failed: ${describeThrown(thrown)}`;
      this.#channel.listeners.notify('error', { code: 'action-failed', message, cause: thrown } satisfies Fault);
      return;
    }
    this.#channel.run((session) => {
      this.#channel.cause = thrown;
      session.failAction(ticket, forCore(describeThrown(thrown)));
      this.#channel.cause = undefined;
    });
  }
}
