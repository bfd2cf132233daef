import { expectType } from '../engine/arguments.js';
import { loadCore } from '../engine/core.js';
import type { EngineOptions } from '../engine/types.js';

import { Workbench } from './workbench.js';

export { PalaverError } from '../engine/errors.js';
export { heapBytesInUse } from '../engine/index.js';
export { applyChanges, type SpeechDocument } from './document.js';
export type * from './document-types.js';

export type * from './types.js';
export type { Workbench } from './workbench.js';

/** Loads `palaver-tools.wasm`, which has all that the player has, and the writer's tools. */
export async function createWorkbench({ seed = Math.random(), wasm }: EngineOptions = {}): Promise<Workbench> {
  expectType('The seed', seed, 'number');
  return new Workbench(await loadCore(wasm), seed);
}
