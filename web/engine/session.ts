import type { Call } from './calls.js';
import type { CoreModule } from './core.js';
import { PalaverError } from './errors.js';

export const encoder = new TextEncoder();
/** In the order of Type in src/base/value.h. */
export const typeNames = ['any', 'number', 'string', 'boolean'] as const;
// The core refuses a value of half this length, so more need not be copied for it to say so.
const longestString = 2 ** 21;

/** `Session` in src/bindings. A call hands its events, and its refusal if it has one, to the session's callback. */
export class Session {
  readonly core: CoreModule;
  #address: number;

  constructor(core: CoreModule, address: number) {
    this.core = core;
    this.#address = address;
  }

  get closed(): boolean {
    return this.#address === 0;
  }

  expectOpen(): void {
    if (this.closed) throw new PalaverError('disposed', 'This engine has been disposed. Create another.');
  }

  /** Hands over values for the next call. Anything but a number, a string or a boolean is no value. */
  pass(...values: unknown[]): void {
    this.expectOpen();
    const { core } = this;
    const address = this.#address;
    for (const value of values) {
      const type = Math.max(0, typeNames.indexOf(typeof value as never));
      if (typeof value === 'string') {
        const text = value.slice(0, longestString);
        const room = 3 * text.length;
        const start = core._pass(address, type, room) >>> 0;
        core._trimPassed(address, encoder.encodeInto(text, core.HEAPU8.subarray(start, start + room)).written);
      } else {
        core._pass(address, type, type && Number(value));
      }
    }
  }

  call(call: Call, a = 0, b = 0, c = 0): number {
    this.expectOpen();
    return this.core._call(this.#address, call, a, b, c) >>> 0;
  }

  close(): void {
    this.core._closeSession(this.#address);
    this.#address = 0;
  }
}
