import { PalaverError } from './errors.js';
import type { EventName } from './listeners.js';
import type { Diagnostic, Value } from './types.js';

export interface Refusal {
  code: string;
  message: string;
  diagnostics: Diagnostic[];
}

export type Answer = { result?: Value; failure?: string };

/**
 * What a session in the WASM calls, through Embind. src/session/callbacks.h is the other end.
 * None may throw, because an exception that crossed the WASM's frames would leak its stack.
 */
export interface Callbacks {
  /** The arrays are views of the WASM's memory, and last only until this returns. */
  onTurn(numbers: Uint32Array, text: Uint8Array): void;
  /** The ticket is not zero if the story waits for the game. */
  onEvent(name: EventName, payload: unknown, ticket: number): void;
  onRefusal(refusal: Refusal): void;
  callFunction(name: string, args: Value[]): Answer;
  pluralCategory(language: string, number: number, ordinal: boolean): string | undefined;
  likelyTag(tag: string): string | undefined;
}

/** Holds a call's refusal until the call has returned. */
export class Refusals implements Pick<Callbacks, 'onRefusal'> {
  #refusal: Refusal | null = null;

  onRefusal(refusal: Refusal): void {
    this.#refusal = refusal;
  }

  throwIfRefused(): void {
    const refusal = this.#refusal;
    if (!refusal) return;
    this.#refusal = null;
    throw new PalaverError(refusal.code, refusal.message, refusal.diagnostics);
  }
}
