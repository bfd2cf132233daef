/** A problem in a story file. Lines and columns count from 1, and columns count characters. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  code: string;
  file: string;
  line: number;
  column: number;
  message: string;
}

/** The files of a story by name. The extension picks the reader, and bytes are UTF-8. */
export type StoryFiles = Record<string, string | ArrayBuffer | ArrayBufferView>;

/** The address of `palaver.wasm`, or its bytes. */
export type WasmSource = string | URL | BufferSource;

export interface EngineOptions {
  /** The same seed gives the same random choices. By default each engine has its own. */
  seed?: number;
  /** Where to get the WASM, if not from beside the package. All engines share the first load that succeeds. */
  wasm?: WasmSource;
}

export type Waiting = 'advance' | 'choice' | 'host' | null;

export interface Line {
  /** The element's key within its conversation. */
  id: string;
  /** Null for the narrator. */
  speaker: string | null;
  /** Plain text, never HTML. */
  text: string;
  face: string | null;
}

export interface Choice {
  id: string;
  text: string;
  enabled: boolean;
}

export interface End {
  /** The key that the conversation was started with. */
  conversation: string;
  /** `replaced` means that another conversation or a restored save took its place. */
  reason: 'finished' | 'stopped' | 'replaced' | 'error';
}

/** Something that went wrong while a story ran. The position is there when a place in the story is to blame. */
export interface Fault extends Partial<Diagnostic> {
  code: string;
  message: string;
  /** What the game's own code threw. */
  cause?: unknown;
}

export interface EngineEvents {
  line: Line;
  /** Follows `line` when the line has responses. */
  choices: Choice[];
  pause: undefined;
  /** Always followed by `resume`. */
  end: End;
  resume: undefined;
  error: Fault;
}

export interface Point {
  x: number;
  y: number;
}

/** Where an NPC stands. `conversation` and `range` override what the story's `npcs` says. */
export interface NpcOptions extends Partial<Point> {
  conversation?: string;
  /** How near the player must be to talk, in the game's units. */
  range?: number;
}

/** `busy` means that a conversation is already open. */
export type TalkResult = 'started' | 'too-far' | 'busy' | 'nothing-to-say';

export interface Npc {
  readonly id: string;
  /** Whether `talk()` would start a conversation now. */
  readonly canTalk: boolean;
  moveTo(x: number, y: number): void;
  /** What a click on the NPC does. */
  talk(): TalkResult;
  remove(): void;
}
