import { wellFormed } from './arguments.js';
import type { Channel } from './channel.js';
import { describeThrown } from './errors.js';
import type { Value } from './types.js';

const isValue = (value: unknown): value is Value =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

/** The core calls this from inside the WASM, so a failure is returned, never thrown. */
export function guardFunction(
  call: (...args: never[]) => unknown,
  channel: Channel,
): (args: Value[]) => Value | undefined | [string] {
  return (args) => {
    try {
      const result = call(...(args as never[]));
      if (result === undefined || isValue(result)) return wellFormed(result);
      if (result instanceof Promise) return ['it returned a promise. Only an action can make the story wait.'];
      return ['it must return a finite number, a string or a boolean.'];
    } catch (thrown) {
      channel.cause = thrown;
      return [describeThrown(thrown)];
    }
  };
}
