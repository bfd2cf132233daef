import type { SourceSession } from 'palaver-glue';
import { Actions } from './actions.js';
import { type Answer, type Callbacks, Refusals } from './callbacks.js';
import { describeThrown, PalaverError } from './errors.js';
import { answerOf, type GameFunction } from './functions.js';
import { likelyTag, pluralCategory } from './languages.js';
import { type EventName, Listeners } from './listeners.js';
import type { Stage } from './stage-types.js';
import { TurnBatch } from './turn-batch.js';
import type { Action, Fault, Value } from './types.js';

interface QueuedEvent {
  name: EventName;
  payload: unknown;
  ticket: number;
}

/** The line to one session in the WASM. Its callbacks only queue events, and listeners run once the WASM has returned. */
export class Channel<Session extends SourceSession = SourceSession> extends Refusals implements Callbacks {
  readonly listeners = new Listeners();
  readonly actions: Actions = new Actions(this);
  readonly functions = new Map<string, GameFunction>();
  /** What the game's code threw last. It goes out with the error that the core makes of it. */
  cause: unknown;
  #session: Session | null;
  #queue: QueuedEvent[] = [];
  #openChoices: QueuedEvent | null = null;
  #delivering = false;

  constructor(open: (callbacks: Callbacks) => Session) {
    super();
    this.#session = open(this);
  }

  get closed(): boolean {
    return !this.#session;
  }

  /** For a call that is never refused and has no events. Any other goes through `run`. */
  get session(): Session {
    return this.expectOpen();
  }

  expectOpen(): Session {
    if (!this.#session) throw new PalaverError('disposed', 'This engine has been disposed. Create another.');
    return this.#session;
  }

  /** Makes a call. Then it throws if the core refused, and otherwise delivers the events. */
  run<Result>(call: (session: Session) => Result): Result {
    const result = call(this.session);
    try {
      this.throwIfRefused();
    } catch (refusal) {
      // Testing a pick again may have changed the menu.
      if ((refusal as PalaverError).code === 'locked-choice') this.#deliverAll();
      throw refusal;
    }
    this.#deliverAll();
    return result;
  }

  /** The actions that are still behind other events in the queue, as the core's `save` takes them. */
  get unsentActions(): string {
    const actions = this.#queue.filter(({ name }) => name === 'action');
    return actions.length === 0
      ? ''
      : JSON.stringify(actions.map(({ payload, ticket }) => ({ ...(payload as Action), ticket })));
  }

  close(): void {
    if (this.closed) return;
    this.run((session) => {
      session.shutDown();
      this.throwIfRefused();
      session.delete();
      this.#session = null;
    });
  }

  onTurn(numbers: Uint32Array, text: Uint8Array): void {
    const { line, choices } = new TurnBatch(numbers, text);
    if (line) this.onEvent('line', line, 0);
    if (choices.length > 0) this.onEvent('choices', choices, 0);
  }

  onEvent(name: EventName, payload: unknown, ticket: number): void {
    const event = { name, payload, ticket };
    if (name === 'choices') this.#openChoices = event;
    else if (name === 'line' || name === 'end' || ticket !== 0) this.#openChoices = null;
    else if (name === 'error' && this.cause !== undefined) {
      (payload as Fault).cause = this.cause;
      this.cause = undefined;
    }
    this.#queue.push(event);
  }

  callFunction(name: string, args: Value[]): Answer {
    try {
      return answerOf(this.functions.get(name)?.(...(args as never[])));
    } catch (thrown) {
      this.cause = thrown;
      return { failure: describeThrown(thrown) };
    }
  }

  readonly pluralCategory = pluralCategory;
  readonly likelyTag = likelyTag;

  #deliverAll(): void {
    // A call made by a listener leaves delivery to the outer call, which keeps the order and a shallow stack.
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let event = this.#queue.shift(); event; event = this.#queue.shift()) this.#deliver(event);
    } finally {
      this.#delivering = false;
    }
  }

  #deliver(event: QueuedEvent): void {
    if (event.name === 'action') this.actions.run(event.payload as Action, event.ticket);
    else if (event.ticket !== 0) this.actions.stage(event.payload as Stage, event.ticket);
    // Choices that a listener has already moved past would invite an answer to the wrong question.
    else if (event.name !== 'choices' || event === this.#openChoices) this.listeners.notify(event.name, event.payload);
  }
}
