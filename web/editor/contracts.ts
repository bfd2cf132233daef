// What the editor's shell and its panes know of each other.
import type {
  Edit,
  Finding,
  Graph,
  Location,
  Outcome,
  Outline,
  Playtest,
  Replay,
  Survey,
  WrittenLink,
} from 'palaver/tools';
import type { Splice } from './splice.js';

/** A speech file that is open in the worker. Calls are answered in the order in which they are made. */
export interface SpeechHandle {
  readonly name: string;
  outline(): Promise<Outline>;
  graph(conversation: string): Promise<Graph | null>;
  /** From every speech file of the story. */
  references(conversation: string, ids?: string[]): Promise<(WrittenLink & { file: string })[]>;
  copy(conversation: string, ids: string[]): Promise<string>;
  /** The shell tells the writer of a refusal, and the result is then null. */
  edit(edits: Edit[], group?: string): Promise<Outcome | null>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Calls back after each change to the text. Returns a function that stops that. */
  subscribe(onChange: () => void): () => void;
}

export interface Problem extends Finding {
  /** Where it is in a speech file. */
  location: Location | null;
}

/** Something to show and focus. Each request is a new object, so that the same place can be asked for again. */
export interface Target {
  file: string;
  conversation?: string;
  element?: string;
  response?: string;
  line?: number;
  column?: number;
}

export interface Playing {
  conversation: string;
  element: string;
}

export type PlayRequest = { conversation: string; element?: string } | { replay: Replay };

/** What the shell gives to each pane that edits a file. */
export interface PaneProps {
  /** Its `map` is of the file that is open. */
  survey: Survey;
  /** Those of this file. */
  problems: Problem[];
  target: Target | null;
  playing: Playing | null;
  onPlay(request: PlayRequest): void;
  onGoTo(target: Target): void;
}

export interface SpeechPaneProps extends PaneProps {
  document: SpeechHandle;
  /** In the whole story. */
  unreachable: Playtest['unreachable'] | undefined;
  /** Null shows the file's own settings: variables, characters, actions, NPCs and barks. */
  conversation: string | null;
}

export interface ScriptPaneProps extends PaneProps {
  name: string;
  /** The pane takes over each new object, as after a change on disk. Its own changes do not come back. */
  source: { text: string };
  onChange(splices: Splice[]): void;
}

export interface PlayPaneProps {
  /** A new object whenever any file changes. */
  files: Record<string, string>;
  survey: Survey;
  request: PlayRequest | null;
  /** What the story's image and sound addresses are relative to. Null where there is no folder. */
  assetBase: string | null;
  onPlaying(playing: Playing | null): void;
}
