import { expectType } from './arguments.js';
import { Channel } from './channel.js';
import { loadCore } from './core.js';
import { Engine } from './engine.js';
import type { EngineOptions } from './types.js';

export type { Engine } from './engine.js';
export { PalaverError } from './errors.js';
export type * from './npc-types.js';
export type * from './stage-types.js';
export type * from './types.js';

export async function createEngine({ seed = Math.random(), wasm }: EngineOptions = {}): Promise<Engine> {
  expectType('The seed', seed, 'number');
  const core = await loadCore(wasm);
  return new Engine(new Channel((callbacks) => new core.SourceSession(seed, callbacks)));
}

/** The bytes of the WASM heap that all engines use together. */
export async function heapBytesInUse(): Promise<number> {
  return (await loadCore())._heapBytesInUse();
}
