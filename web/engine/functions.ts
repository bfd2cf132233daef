import { forCore } from './arguments.js';
import type { Answer } from './callbacks.js';
import type { Value } from './types.js';

export type GameFunction = (...args: never[]) => unknown;

const isValue = (value: unknown): value is Value =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

/** What the core is told of a function's result. */
export function answerOf(result: unknown): Answer {
  if (result === undefined || isValue(result)) return { result: forCore(result) };
  if (result instanceof Promise) return { failure: 'it returned a promise. Only an action can make the story wait.' };
  return { failure: 'it must return a finite number, a string or a boolean.' };
}
