import { PalaverError } from './errors.js';

/** Embind would coerce a wrong argument, or throw a message that names none of our calls. */
export function expectType(what: string, value: unknown, type: 'string' | 'number' | 'function' | 'boolean'): void {
  const actual = value === null ? 'null' : typeof value;
  if (actual !== type) throw new PalaverError('wrong-argument', `${what} must be a ${type}, not ${actual}.`);
}

/** Embind turns half a surrogate pair into bytes that are not UTF-8, so every string is mended on its way in. */
export const wellFormed = <Given>(value: Given): Given =>
  (typeof value === 'string' ? value.toWellFormed() : value) as Given;

export function expectText(what: string, value: string): string {
  expectType(what, value, 'string');
  return wellFormed(value);
}
