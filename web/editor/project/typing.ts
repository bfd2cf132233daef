import { type Splice, spliced } from '../splice.js';
import type { StoryFile } from './story-file.js';

/** A huge speech file takes longer to read than a key to press, so keys gather: a millisecond for so many characters. */
const charactersAMillisecond = 100_000;

/** A file as the text view was given it, and has typed in it since. */
export interface Source {
  name: string;
  text: string;
  era: number;
}

/** Follows the text view. Its changes count from its own text, since the file may have changed under it. */
export class Typing {
  #offered: Source | null = null;
  #shown: Source | null = null;
  #pending: PromiseWithResolvers<void> | null = null;

  constructor(private readonly store: (source: Source) => void) {}

  offer({ name, text, era }: StoryFile): string {
    this.#offered = { name, text, era };
    return text;
  }

  /** Says that the view now shows what was last offered. */
  take(): void {
    this.flush();
    this.#shown = this.#offered;
  }

  /** Resolves once the change is stored. */
  type(splices: Splice[]): Promise<void> {
    if (!this.#shown) throw new Error('No source is open.');
    this.#shown.text = spliced(this.#shown.text, splices);
    if (!this.#pending) setTimeout(() => this.flush(), this.#shown.text.length / charactersAMillisecond);
    this.#pending ??= Promise.withResolvers();
    return this.#pending.promise;
  }

  /** To be called before a file is read or changed. */
  flush(): void {
    const pending = this.#pending;
    if (!pending || !this.#shown) return;
    this.#pending = null;
    try {
      this.store(this.#shown);
      pending.resolve();
    } catch (thrown) {
      pending.reject(thrown);
    }
  }
}
