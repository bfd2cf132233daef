import { wellFormed } from './arguments.js';
import type { Channel } from './channel.js';
import { describeThrown, PalaverError } from './errors.js';
import type { Signature, TypeName, Value } from './types.js';

const isValue = (value: unknown): value is Value =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

// In the order of Type in src/base/value.h.
const typeNames: readonly TypeName[] = ['any', 'number', 'string', 'boolean'];

export function encodeSignature(signature: Signature | undefined): string {
  if (!signature) return '';
  const types = [signature.returns, ...(signature.parameters ?? [])].map((name) => typeNames.indexOf(name));
  if (!types.includes(-1)) return types.join('');
  throw new PalaverError('wrong-argument', `A signature's types must be among: ${typeNames.join(', ')}.`);
}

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
