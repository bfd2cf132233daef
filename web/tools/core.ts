import type { CoreModule } from '../engine/core.js';
import type { OldEntry } from './types.js';

/** `ToolSession` in src/bindings/tools. */
export interface ToolSession {
  address(): number;
  check(moves: number, megabytes: number, seed: number, progress: (share: number) => void): void;
  survey(mappedFile: string): void;
  updateStrings(entries: OldEntry[]): void;
  fixedAnswers(): void;
  isOtherJson(): boolean;
  rehearse(luck: number[]): void;
}

/** `DocumentBinding` in src/bindings/tools. Requests and answers are JSON. */
export interface DocumentBinding {
  ask(request: string): string;
  edit(edits: string, group: string, now: number): string;
  travel(forward: boolean): string;
  isDeleted(): boolean;
  delete(): void;
}

export interface ToolsModule extends CoreModule {
  Document: new (name: string, text: Uint8Array) => DocumentBinding;
  ToolSession: new (seed: number) => ToolSession;
}
