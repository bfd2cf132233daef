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
  if (thrown instanceof Error) return String(thrown.message).toWellFormed();
  return typeof thrown === 'string' ? thrown.toWellFormed() : 'it threw something that is not an Error';
}
