export interface Entry {
  id: number;
  kind: 'start' | 'action' | 'error' | 'note';
  text: string;
}

const mostEntries = 200;

/** What has happened in play, oldest first. */
export class Log {
  entries: Entry[] = [];
  readonly #onChange: () => void;
  #count = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  add(kind: Entry['kind'], text: string): void {
    this.entries = [...this.entries.slice(1 - mostEntries), { id: this.#count++, kind, text }];
    this.#onChange();
  }

  clear(): void {
    this.entries = [];
    this.#onChange();
  }
}
