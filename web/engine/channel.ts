import { Actions } from './actions.js';
import { Call } from './calls.js';
import type { CoreModule } from './core.js';
import { PalaverError } from './errors.js';
import { Functions } from './functions.js';
import { type EventName, Listeners } from './listeners.js';
import { Session } from './session.js';
import type { Stage } from './stage-types.js';
import type { Action, Diagnostic, Fault, Line, Value, Waiting } from './types.js';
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
 * The line to one session in the WASM. Its callback only queues events and calls guarded functions.
 * Listeners run once the WASM has returned, because an exception that crossed its frames would leak
 * its stack.
 */
export class Channel {
  readonly listeners = new Listeners();
  readonly actions = new Actions(this);
  readonly functions = new Functions(this);
  waiting: Waiting = null;
  lineText = '';
  /** What the game's code threw last. It goes out with the error that the core makes of it. */
  cause: unknown;
  readonly reader: BatchReader;
  readonly session: Session;
  #refusal: Refusal | null = null;
  #queue: QueuedEvent[] = [];
  #openChoices: QueuedEvent | null = null;
  #delivering = false;
  #text = '';

  /** `open` opens a session and returns its address. */
  constructor(core: CoreModule, open: () => number) {
    this.reader = new BatchReader(core, (name, payload, ticket) => this.#receive(name, payload, ticket));
    core.onBatch = (address) => {
      this.waiting = this.reader.read(address);
    };
    this.session = new Session(core, open());
    core.onBatch = undefined;
  }

  /** Makes a call that may be refused, or have events. */
  run(call: Call, a?: number, b?: number, c?: number): number {
    const result = this.session.call(call, a, b, c);
    this.settle();
    return result;
  }

  /** The same for a call whose result is text. */
  ask(call: Call, a?: number): string {
    this.session.call(call, a);
    const text = this.takeText();
    this.settle();
    return text;
  }

  /** Throws if the core refused the last call, and otherwise delivers its events. */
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

  close(): void {
    if (this.session.closed) return;
    this.session.call(Call.ShutDown);
    this.#throwIfRefused();
    this.session.close();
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
    if (name === 'call') {
      this.functions.answer(...(payload as [string | null, ...Value[]]));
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
