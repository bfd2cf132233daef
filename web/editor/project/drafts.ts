import { type IDBPDatabase, openDB } from 'idb';

export const draftFormat = 1;

/**
 * A file's text in the browser's store. Each write has a new stamp and removes only the draft that it was made from,
 * so two tabs that write at once leave two drafts, and neither is lost.
 */
export interface Draft {
  format: number;
  name: string;
  stamp: string;
  text: string;
  /** The version of the folder's file that it was made from. */
  base: string | null;
}

/** The drafts of one folder, or of the static page. */
export class Drafts {
  readonly #name: string;
  readonly #tabs: BroadcastChannel;
  #database: IDBPDatabase | null = null;

  constructor(folder: string | null, onChangeElsewhere: (name: string) => void) {
    this.#name = folder === null ? 'palaver-editor' : `palaver-editor:${folder}`;
    this.#tabs = new BroadcastChannel(this.#name);
    this.#tabs.onmessage = ({ data }) => onChangeElsewhere(data);
  }

  async #open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.#database?.close();
      this.#database = null;
    };
    this.#database ??= await openDB(this.#name, 1, {
      upgrade: (database) => void database.createObjectStore('drafts', { keyPath: ['name', 'stamp'] }),
      blocking: forget,
      terminated: forget,
    });
    return this.#database;
  }

  /** Those of one file, or all. */
  async read(name?: string): Promise<Draft[]> {
    return (await this.#open()).getAll('drafts', name === undefined ? null : IDBKeyRange.bound([name], [name, []]));
  }

  /** Removes some of a file's drafts and adds another, both or neither. */
  async replace(name: string, stamps: string[], draft: Draft | null): Promise<void> {
    const { store, done } = (await this.#open()).transaction('drafts', 'readwrite', { durability: 'strict' });
    await Promise.all([done, ...stamps.map((stamp) => store.delete([name, stamp])), draft && store.add(draft)]);
    this.#tabs.postMessage(name);
  }
}
