import { PalaverError } from './errors.js';

/** WebAssembly would coerce a wrong argument without a word. */
export function expectType(what: string, value: unknown, type: 'string' | 'number' | 'function' | 'boolean'): void {
  const actual = value === null ? 'null' : typeof value;
  if (actual !== type) throw new PalaverError('wrong-argument', `${what} must be a ${type}, not ${actual}.`);
}

/** Also mends half a surrogate pair, which has no form in UTF-8. */
export function expectText(what: string, value: string): string {
  expectType(what, value, 'string');
  return value.toWellFormed();
}

// The core refuses a string of half this length, so more need not be copied for it to say so.
const longestString = 2 ** 21;

/** Makes a value of any type fit to hand over. */
export const forCore = <Given>(value: Given): Given =>
  (typeof value === 'string' ? value.slice(0, longestString).toWellFormed() : value) as Given;
