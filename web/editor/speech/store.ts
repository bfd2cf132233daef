import type { Edit, Fields, Graph, Outcome } from 'palaver/tools';
import { createContext, useState, useSyncExternalStore } from 'react';
import type { SpeechHandle } from '../contracts.js';
import { Board } from './board.js';
import { type Cards, toCards } from './cards.js';
import { useProvided } from './context.js';

/** How long typing must rest before the whole conversation is read again. */
const restMilliseconds = 500;

/** What the pane knows of one conversation, or of the file's own settings. Parts of the page watch only what they show. */
export class SpeechStore {
  readonly id = newGroup();
  graph: Graph | null = null;
  cards: Cards = new Map();
  /** The conversation's keys, or the file's. Null until they are read, and if they cannot be. */
  fields: Fields | null = null;
  isLoaded = false;
  readonly board = new Board(() => this.#notify());
  /** How many edits have been sent, and how many of them the graph shows. */
  sent = 0;
  shown = 0;
  #listeners = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly document: SpeechHandle,
    readonly conversation: string | null,
  ) {}

  get isBehind(): boolean {
    return this.shown < this.sent;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    void this.refresh();
    const stop = this.document.subscribe(() => (this.isBehind ? this.#refreshSoon() : void this.refresh()));
    return () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Only an answer that holds every edit sent so far is shown, so that a field never falls back to older text. */
  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    const { sent, conversation } = this;
    const graph = conversation === null ? null : await this.document.graph(conversation);
    const outline = conversation === null ? await this.document.outline() : null;
    if (sent !== this.sent) return;
    this.graph = graph;
    this.fields = graph?.fields ?? (outline?.valid ? outline.fields : null);
    this.cards = graph ? toCards(graph, this.cards) : new Map();
    this.shown = sent;
    this.isLoaded = true;
    this.board.show(this.cards);
  }

  /** For typing, where the field shows the change by itself, and for the first half of a change. */
  send(edits: Edit[], group?: string): Promise<Outcome | null> {
    this.sent++;
    this.#refreshSoon();
    return this.document.edit(edits, group);
  }

  /** Resolves once the graph shows the change. */
  async edit(edits: Edit[], group?: string): Promise<Outcome | null> {
    const outcome = await this.send(edits, group);
    await this.refresh();
    return outcome;
  }

  #refreshSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.refresh(), restMilliseconds);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const StoreContext = createContext<SpeechStore | null>(null);

export const useStore = (): SpeechStore => useProvided(StoreContext);

export function useWatch<T>(pick: (store: SpeechStore) => T): T {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, () => pick(store));
}

let groups = 0;

/** A name under which edits undo together. */
export const newGroup = (): string => `speech-${++groups}`;

/** A value that shows the writer's change at once, and the file's again when that has caught up. */
export function useDraft<T>(written: T): { value: T; change(value: T, edits: Edit[]): void; finish(): void } {
  const store = useStore();
  const [draft, setDraft] = useState<{ value: T; sent: number } | null>(null);
  const [group, setGroup] = useState(newGroup);
  const isAhead = useWatch(({ shown }) => draft !== null && draft.sent > shown);
  return {
    value: draft && isAhead ? draft.value : written,
    change(value, edits) {
      void store.send(edits, group);
      setDraft({ value, sent: store.sent });
    },
    finish() {
      setGroup(newGroup());
      if (store.isBehind) void store.refresh();
    },
  };
}
