import type { Bubble } from './npc-types.js';
import type { Asset, Span, Stage } from './stage-types.js';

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
  /** The speaker's id in `engine.characters`. */
  character: string | null;
  /** Plain text, never HTML. */
  text: string;
  spans: readonly Span[];
  face: string | null;
  voice: Asset | null;
  tags: readonly string[];
  /** Where its inline actions are. Pass each to `engine.reveal` as the typing reaches it. */
  actionOffsets: readonly number[];
  /** The language that the text is really in. Null if the story states none and has no translation. */
  language: string | null;
  speakerLanguage: string | null;
  /** Whether the player has come to this line before. */
  seen: boolean;
  /** Whether `restore`, `back`, a reload or a change of language is showing it again. */
  again: boolean;
}

export interface Choice {
  id: string;
  text: string;
  spans: readonly Span[];
  tags: readonly string[];
  enabled: boolean;
  /** There only on a Yarn option that is not available and has no lock, which the player is not to see. */
  hidden?: true;
  /** Whether the player has picked it before. */
  picked: boolean;
  /** Why it is locked, where the writer says. */
  reason: string | null;
  /** As for a line. */
  language: string | null;
  reasonLanguage: string | null;
}

export type Value = number | string | boolean;

export type TypeName = 'number' | 'string' | 'boolean' | 'any';

/** A function's types. With them, `load` checks every call. */
export interface Signature {
  parameters: TypeName[];
  returns: TypeName;
}

/** How Yarn's line groups and node groups pick. */
export type Saliency = 'first' | 'best' | 'best_least_recently_seen' | 'random_best_least_recently_seen' | 'random';

export interface Action {
  name: string;
  args: Value[];
  /** The name and the arguments as one line. */
  text: string;
  /** There only if the game was asked before, and the restored save was made before it had given its result. */
  repeat?: true;
}

export type ActionObserver = (action: Action, respondWith: (result?: unknown) => void) => void;

export interface Change {
  /** Without the `$`. */
  name: string;
  value: Value | undefined;
  previous: Value | undefined;
}

export interface HistoryEntry {
  speaker: string | null;
  /** Empty where responses were offered with no line. */
  text: string;
  /** The text of the response that the player picked. */
  choice: string | null;
}

export interface Restored {
  /** `idle`: no conversation was open. `closed`: nothing is left of it to go on from, and all else is restored. */
  outcome: 'idle' | 'resumed' | 'closed';
  /** Whatever could not be carried over as it was. */
  notes: { code: string; message: string }[];
}

export interface End {
  /** The key that the conversation was started with. */
  conversation: string;
  /**
   * `replaced` means that another conversation or a restored save took its place, `removed` that a reload took
   * away its line and all that came after it.
   */
  reason: 'finished' | 'stopped' | 'replaced' | 'removed' | 'error';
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
  /** Follows `line` when the line has responses. If all are locked, the engine waits for `advance`. */
  choices: Choice[];
  /** The story waits for a promise that a listener returns. */
  action: Action;
  /** The story waits for a promise that a listener returns, unless only the speaker has changed. */
  stage: Stage;
  /** An NPC's bubble appears or goes away. Each NPC has at most one. */
  bubble: Bubble;
  change: Change;
  pause: undefined;
  /** Always followed by `resume`. */
  end: End;
  resume: undefined;
  error: Fault;
}
