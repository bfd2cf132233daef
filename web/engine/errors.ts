import type { Diagnostic } from './types.js';

/** A call that the engine refused. Nothing has changed. */
export class PalaverError extends Error {
  override readonly name = 'PalaverError';
  readonly code: string;
  /** Every problem found, when a story failed to load. */
  readonly diagnostics: Diagnostic[];

  constructor(code: string, message: string, diagnostics: Diagnostic[] = []) {
    super(message);
    this.code = code;
    this.diagnostics = diagnostics;
  }
}

export function describeThrown(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message;
  return typeof thrown === 'string' ? thrown : 'it threw something that is not an Error';
}

/** Embind would coerce a wrong argument, or throw a message that names none of our calls. */
export function expectType(what: string, value: unknown, type: 'string' | 'number' | 'function' | 'boolean'): void {
  const actual = value === null ? 'null' : typeof value;
  if (actual !== type) throw new PalaverError('wrong-argument', `${what} must be a ${type}, not ${actual}.`);
}
