import type { Diagnostic, TypeName, Value } from '../engine/types.js';

/** How to play to a finding. */
export interface Replay {
  /** Each begins when the one before has ended. */
  starts: string[];
  /** Counted from 1 among the responses shown. Zero lets the time run out. */
  choices: number[];
  /** The lines at which the player walks out, counted from 1 over the whole play. Responses with no line count as one. */
  leaves: number[];
  /** The outcomes of dice, groups and the game's own values, for `rehearse`. */
  luck: number[];
  /** The same in words. */
  steps: string[];
}

export type Route = Omit<Replay, 'steps' | 'luck'>;

/** A choice is numbered as in a `Replay`. */
export type Move = { kind: 'start'; key: string } | { kind: 'choose'; choice: number } | { kind: 'advance' | 'leave' };

/** Follows a route move by move, and notes the one that is played, since a caller may make moves of its own. */
export interface RouteWalk {
  /** The route's next move. Null where it has none, or while the story waits for the game. */
  readonly next: Move | null;
  readonly played: Route;
  /** What the route still holds. */
  readonly remaining: Route;
  /** If the engine refuses the move, it throws, and nothing is noted. */
  make(move: Move): void;
}

/** A line or a response, and where it is written. */
export interface StoryLine {
  file: string;
  line: number;
  column: number;
  /** As typed. Empty for a step that shows nothing. */
  text: string;
}

export interface Finding extends Diagnostic {
  replay?: Replay;
  /** The lines that cannot play because of it. */
  cutOff?: StoryLine[];
}

/** A line that may never play, or a place at which play may fail or be trapped. */
export interface Undecided extends StoryLine {
  kind: 'line' | 'fault' | 'trap';
  /** There only where a comment says `palaver-ignore undecided`. */
  silenced?: true;
}

export interface Playtest {
  /** `complete` if nothing is undecided. Otherwise why not: `approximate` means that more budget would not help. */
  coverage: 'complete' | 'approximate' | 'out-of-moves' | 'out-of-memory';
  states: number;
  /** Responses picked and lines dismissed in the search of all states. */
  turns: number;
  /** The same in guided play. */
  randomTurns: number;
  /** Lines and responses. */
  lines: number;
  linesReached: number;
  undecided: Undecided[];
  /** Each has the key of its conversation, the id of its element, and that of its response if it is one. */
  unreachable: (StoryLine & { path: string[] })[];
  /** The answer to `ask`, if a line stands there. */
  asked?: StoryLine & { verdict: 'reached' | 'unreachable' | 'undecided'; replay?: Replay };
}

export interface Report {
  loaded: boolean;
  findings: Finding[];
  /** The images and sounds that the story names, for the caller to look for. */
  files: { url: string; ifMissing: Diagnostic }[];
  playtest: Playtest | null;
}

export interface CheckOptions {
  /** The playtester's budget. Zero leaves the playtest out. */
  moves?: number;
  /** The most memory that the story and the playtester may take together. */
  megabytes?: number;
  seed?: number;
  /** Told the share of the budget that is spent. */
  onProgress?: (share: number) => void;
  /** Asks for the verdict on the first line at or after a column, with the steps to it. */
  ask?: { file: string; line: number; column?: number };
  /**
   * With false, even a small story is decided as a large one is, so that tests can hold that to brute force.
   * @internal
   */
  searchesAll?: boolean;
}

/** What saves from a released story would lose or repeat. */
export interface PatchReport {
  findings: Diagnostic[];
  /** Those about what has left no trace. Their places are in the released files. */
  inRelease: Diagnostic[];
}

/** Replaces `size` bytes of a file at `offset`. */
export interface TagEdit {
  file: string;
  offset: number;
  size: number;
  text: string;
  /** For a line that had another's tag. */
  copy?: { line: number; of: string };
}

/** A box in the map of a file: a conversation if the file has several, and otherwise a line or a response. */
export interface MapBox {
  conversation: string;
  element: string | null;
  isResponse: boolean;
  speaker: string | null;
  text: string;
  line: number;
  column: number;
  /** The places in the map of the boxes that it leads to. */
  next: number[];
}

/** The names that a story knows, as far as it can be read. */
export interface Survey {
  conversations: { key: string; file: string }[];
  characters: { id: string; faces: string[]; color: string | null }[];
  variables: { name: string; type: TypeName; readOnly: boolean }[];
  actions: string[];
  npcs: string[];
  backgrounds: string[];
  sounds: string[];
  music: string[];
  map: MapBox[];
}

/** One value for each thing that only the game can supply. An action's is its result. */
export type FixedAnswers = Record<'functions' | 'actions' | 'variables', [name: string, value: Value][]>;

/** An entry of a PO file, as far as updating the file needs to know it. */
export interface OldEntry {
  context: string;
  source: string;
  translated: boolean;
  commented: boolean;
  fuzzy: boolean;
  obsolete: boolean;
  /** Its place among the PO files. The default is 0. */
  file?: number;
}

/** What a row of one of Yarn Spinner's string tables gives to a PO file. */
export interface ImportedString {
  row: number;
  context: string;
  translation: string;
  /** The text from which the row's lock is made. Empty for a speaker's name. */
  locked: string;
  fuzzy: boolean;
}

export interface NewEntry {
  context: string;
  source: string;
  /** For the translator: who speaks, and what a response answers. */
  notes: string;
  /** The name of the line's file, or empty. */
  reference: string;
  /** The place among the old entries of the one whose translation and comments it takes over. */
  from: number | null;
  fuzzy: boolean;
  obsolete: boolean;
  file: number;
  /** Its line may have been left out for an error, so the old entry stays as it is. */
  unchanged: boolean;
}
