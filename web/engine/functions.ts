import { Call } from './calls.js';
import type { Channel } from './channel.js';
import { describeThrown, PalaverError } from './errors.js';
import { pluralCategory } from './plurals.js';
import { typeNames } from './session.js';
import type { Signature, Value } from './types.js';

type HostFunction = (...args: never[]) => unknown;

const isValue = (value: unknown): value is Value =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

function encodeSignature(signature: Signature | undefined): string {
  if (!signature) return '';
  const types = [signature.returns, ...(signature.parameters ?? [])].map((name) => typeNames.indexOf(name));
  if (!types.includes(-1)) return types.join('');
  throw new PalaverError('wrong-argument', `A signature's types must be among: ${typeNames.join(', ')}.`);
}

/** The game's functions, which the core calls by name. The plural rules have none. */
export class Functions {
  readonly #channel: Channel;
  readonly #byName = new Map<string | null, HostFunction>([[null, pluralCategory]]);

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  define(name: string, call: HostFunction, signature: Signature | undefined): void {
    this.#channel.session.pass(name, encodeSignature(signature));
    this.#channel.run(Call.DefineFunction);
    this.#byName.set(name, call);
  }

  /** This runs inside the WASM, so a failure is passed back, never thrown. */
  answer(name: string | null, ...args: Value[]): void {
    this.#channel.session.pass(...this.#attempt(this.#byName.get(name) as HostFunction, args));
  }

  #attempt(call: HostFunction, args: Value[]): [result: unknown, failure?: string] {
    try {
      const result = call(...(args as never[]));
      if (result === undefined || isValue(result)) return [result];
      if (result instanceof Promise) return [null, 'it returned a promise. Only an action can make the story wait.'];
      return [null, 'it must return a finite number, a string or a boolean.'];
    } catch (thrown) {
      this.#channel.cause = thrown;
      return [null, describeThrown(thrown)];
    }
  }
}
