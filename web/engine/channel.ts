import { Actions } from './actions.js';
import type { CoreModule, Session, SessionClass } from './core.js';
import { PalaverError } from './errors.js';
import { type EventName, Listeners } from './listeners.js';
import { pluralCategory } from './plurals.js';
import type { Stage } from './stage-types.js';
import type { Action, Diagnostic, Fault, Line, Waiting } from './types.js';
import { BatchReader } from './wire.js';

interface Refusal {
  code: string;
  message: string;
  diagnostics?: Diagnostic[];
}

interface QueuedEvent {
  name: EventName;
  payload: unknown;
  /** Not zero if the story waits for the game. */
  ticket: number;
}

/**
 * The line to one session in the WASM. Its callback only queues events: listeners run once the WASM has returned,
 * because an exception that crossed its frames would leak its stack.
 */
export class Channel {
  readonly listeners = new Listeners();
  readonly actions = new Actions(this);
  waiting: Waiting = null;
  lineText = '';
  /** What the game's code threw last. It goes out with the error that the core makes of it. */
  cause: unknown;
  readonly reader: BatchReader;
  #session: Session | null;
  #refusal: Refusal | null = null;
  #queue: QueuedEvent[] = [];
  #openChoices: QueuedEvent | null = null;
  #delivering = false;
  #text = '';

  constructor(core: CoreModule, Session: SessionClass, seed: number) {
    this.reader = new BatchReader(core, (name, payload, ticket) => this.#receive(name, payload, ticket));
    this.#session = new Session(seed, (address) => {
      this.waiting = this.reader.read(address);
    });
    this.#session.setPluralRules(pluralCategory);
  }

  get session(): Session {
    if (!this.#session) throw new PalaverError('disposed', 'This engine has been disposed. Create another.');
    return this.#session;
  }

  /** Ends every call into the session: throws if the core refused it, and otherwise delivers its events. */
  settle(): void {
    this.#throwIfRefused();
    // A call made by a listener leaves delivery to the outer call, which keeps the order and a shallow stack.
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let event = this.#queue.shift(); event; event = this.#queue.shift()) this.#deliver(event);
    } finally {
      this.#delivering = false;
    }
  }

  /** The ticket of the latest action that is still behind other events in the queue, or zero. */
  get unsentTicket(): number {
    return this.#queue.findLast(({ name }) => name === 'action')?.ticket ?? 0;
  }

  /** The result of a call that hands it over in its batch. */
  takeText(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }

  get closed(): boolean {
    return !this.#session;
  }

  close(): void {
    const session = this.#session;
    if (!session) return;
    session.shutDown();
    this.#throwIfRefused();
    this.#session = null;
    session.delete();
    this.settle();
  }

  #throwIfRefused(): void {
    const refusal = this.#refusal;
    if (!refusal) return;
    this.#refusal = null;
    throw new PalaverError(refusal.code, refusal.message, refusal.diagnostics);
  }

  #deliver(event: QueuedEvent): void {
    if (event.name === 'action') this.actions.run(event.payload as Action, event.ticket);
    else if (event.ticket !== 0) this.actions.stage(event.payload as Stage, event.ticket);
    // Choices that a listener has already moved past would invite an answer to the wrong question.
    else if (event.name !== 'choices' || event === this.#openChoices) this.listeners.notify(event.name, event.payload);
  }

  #receive(name: string, payload: unknown, ticket: number): void {
    if (name === 'text') {
      this.#text = payload as string;
      return;
    }
    if (name === 'refusal') {
      this.#refusal = payload as Refusal;
      return;
    }
    const event = { name: name as EventName, payload, ticket };
    if (name === 'line') this.lineText = (payload as Line).text;
    if (name === 'choices') this.#openChoices = event;
    else if (name === 'line' || name === 'end' || ticket !== 0) this.#openChoices = null;
    else if (name === 'error' && this.cause !== undefined) {
      (payload as Fault).cause = this.cause;
      this.cause = undefined;
    }
    this.#queue.push(event);
  }
}
