import type { Outline, Playtest, Survey } from 'palaver/tools';
import type { Problem, Target } from '../contracts.js';

export type RivalSource = 'disk' | 'tab' | 'opened';

export interface FileSummary {
  name: string;
  /** `broken` is JSON that does not parse. */
  kind: 'speech' | 'broken' | 'script';
  conversations: Omit<Outline['conversations'][number], 'path'>[];
  canUndo: boolean;
  canRedo: boolean;
  /** Whether it differs from the folder's file. */
  unsaved: boolean;
  /** Where another version has come from, which the writer must take or turn down. */
  rival: RivalSource | null;
}

export interface Listing {
  files: FileSummary[];
  /** What is wrong with the browser's store or the folder, for as long as it is. */
  warnings: string[];
}

export interface Diagnosis {
  problems: Problem[];
  /** Including any that are too many to list. */
  errors: number;
  warnings: number;
  playtest: Playtest | 'running' | null;
  /** As the last playtest found them. */
  unreachable: Playtest['unreachable'];
}

/** `at-risk`: some work is only in this tab's memory. */
export type Safety = 'kept' | 'keeping' | 'at-risk';

export interface SearchHit {
  target: Target;
  text: string;
}

export type News =
  | { listing: Listing }
  | { safety: Safety }
  | { survey: Survey }
  | { diagnosis: Diagnosis }
  /** `typed`: the change came from the text view, which so has it already. */
  | { changed: string; typed: boolean };

/** The folder that `palaver edit` serves. */
export interface Place {
  path: string;
  api: string;
}
