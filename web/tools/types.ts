import type { Diagnostic } from '../engine/types.js';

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

export interface Finding extends Diagnostic {
  replay?: Replay;
}

export interface Playtest {
  /** `approximate`: the search finished, but had to sample or guess some outcomes. */
  coverage: 'complete' | 'approximate' | 'out-of-moves' | 'out-of-memory';
  states: number;
  turns: number;
  /** Played at random after the search ran out. */
  randomTurns: number;
  /** Lines and responses. */
  lines: number;
  linesReached: number;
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
  /** The most memory that its search may take. */
  megabytes?: number;
  seed?: number;
  /** Told the share of the budget that is spent. */
  onProgress?: (share: number) => void;
}
