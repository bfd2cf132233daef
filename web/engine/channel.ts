import type { CoreModule, Session } from './core.js';
import { PalaverError } from './errors.js';
import { type EventName, Listeners } from './listeners.js';
import type { Diagnostic, Waiting } from './types.js';
import { BatchReader } from './wire.js';

interface Refusal {
  code: string;
  message: string;
  diagnostics?: Diagnostic[];
}

interface QueuedEvent {
  name: EventName;
  payload: unknown;
}

/**
 * The line to one session in the WASM. Its callback only queues events: listeners run once the WASM has returned,
 * because an exception that crossed its frames would leak its stack.
 */
export class Channel {
  readonly listeners = new Listeners();
  waiting: Waiting = null;
  #session: Session | null;
  #refusal: Refusal | null = null;
  #queue: QueuedEvent[] = [];
  #openChoices: QueuedEvent | null = null;
  #delivering = false;

  constructor(core: CoreModule, seed: number) {
    const reader = new BatchReader(core, (name, payload) => this.#receive(name, payload));
    this.#session = new core.Session(seed, (address) => {
      this.waiting = reader.read(address);
    });
  }

  get session(): Session {
    if (!this.#session) throw new PalaverError('disposed', 'This engine has been disposed. Create another.');
    return this.#session;
  }

  /** Ends every call into the session: throws if the core refused it, and otherwise delivers its events. */
  settle(): void {
    const refusal = this.#refusal;
    if (refusal) {
      this.#refusal = null;
      throw new PalaverError(refusal.code, refusal.message, refusal.diagnostics);
    }
    // A call made by a listener leaves delivery to the outer call, which keeps the order and a shallow stack.
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
        // Choices that a listener has already moved past would invite an answer to the wrong question.
        if (event.name !== 'choices' || event === this.#openChoices) this.listeners.notify(event.name, event.payload);
      }
    } finally {
      this.#delivering = false;
    }
  }

  close(): void {
    const session = this.#session;
    if (!session) return;
    session.stop();
    this.#session = null;
    session.delete();
    this.settle();
  }

  #receive(name: string, payload: unknown): void {
    if (name === 'refusal') {
      this.#refusal = payload as Refusal;
      return;
    }
    const event = { name: name as EventName, payload };
    if (name === 'choices') this.#openChoices = event;
    else if (name === 'line' || name === 'end') this.#openChoices = null;
    this.#queue.push(event);
  }
}
