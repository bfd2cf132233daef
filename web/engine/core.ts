import instantiate from 'palaver-glue';
import { defaultWasm } from 'palaver-wasm-source';
import { describeThrown, PalaverError } from './errors.js';
import type { Value, WasmSource } from './types.js';

/** `Session` in src/bindings. A call hands its events, and its refusal if it has one, to the `onBatch` callback. */
export interface Session {
  /** Returns the address to write a file's bytes to, or 0 if the file is past a limit. */
  addFile(name: string, size: number): number;
  resizeFile(size: number): number;
  load(): string;
  conversations(): string;
  start(key: string, element: string): void;
  whereabouts(): string;
  advance(): void;
  choose(index: number): void;
  stop(): void;
  shutDown(): void;
  finishAction(ticket: number, result: unknown): void;
  failAction(ticket: number, reason: string): void;
  canGoBack(): boolean;
  back(): boolean;
  history(): string;
  reveal(offset: number): void;
  timeLimit(): number;
  timeOut(): void;
  readingTime(): number;
  reserveSteps(graphemes: number): number;
  planTyping(speed: number): void;
  stage(): string;
  characters(): string;
  assetsAhead(key: string): string;
  playMusic(track: string, mix: string): void;
  pauseMusic(paused: boolean): void;
  language(): string;
  setLanguage(tag: string): void;
  setPluralRules(call: (args: Value[]) => string | [string]): void;
  get(name: string): Value | undefined;
  set(name: string, value: unknown): void;
  watchChanges(): void;
  /** `call` must not throw. It returns an array that holds the reason if it fails. */
  defineFunction(name: string, types: string, call: (args: Value[]) => Value | undefined | [string]): void;
  setSaliency(name: string): void;
  save(unsentTicket: number): void;
  /** Reads the one file that has been added. */
  restore(): string;
  addNpc(id: string, conversation: string, profile: string, x: number, y: number, range: number | undefined): number;
  removeNpc(npc: number): void;
  moveNpc(npc: number, x: number, y: number): void;
  movePlayer(x: number, y: number): void;
  tick(milliseconds: number): void;
  cue(name: string): void;
  cueNpc(name: string, npc: number): void;
  setAmbient(hearing: number | undefined, maxBubbles: number | undefined): void;
  isChatting(npc: number): boolean;
  canTalk(npc: number): boolean;
  talkTo(npc: number): number;
  nearestNpc(): number;
  delete(): void;
}

export type SessionClass = new (seed: number, onBatch: (address: number) => void) => Session;

export interface CoreModule {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  Session: SessionClass;
  heapBytesInUse(): number;
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (typeof source !== 'string' && !(source instanceof URL)) return WebAssembly.compile(source);
  try {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Compiling from bytes works whatever content type the server sends.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (thrown) {
    throw new PalaverError('wasm-unavailable', `Palaver could not load ${source}: ${describeThrown(thrown)}`);
  }
}

async function load(source: WasmSource | undefined): Promise<CoreModule> {
  const module = await compile(source ?? (await defaultWasm()));
  return new Promise((resolve, reject) => {
    instantiate({
      locateFile: () => '',
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

let loading: Promise<CoreModule> | undefined;

/** Every engine shares one instance of the WASM. A load that fails is tried again by the next caller. */
export function loadCore(source?: WasmSource): Promise<CoreModule> {
  loading ??= load(source).catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  });
  return loading;
}
