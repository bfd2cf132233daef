/** A value that outlasts the page. Where the browser refuses to store it, it lasts as long as the page does. */
export class Store<Value> {
  /** Whether the browser has refused. */
  isBlocked = false;
  readonly #key: string;
  /** As this tab last read or wrote it. */
  #text: string | null = null;

  constructor(key: string) {
    this.#key = key;
    this.refresh();
  }

  /** Whether anything is stored, even if it cannot be read. */
  get exists(): boolean {
    return this.#text !== null;
  }

  get value(): Value | null {
    try {
      return JSON.parse(this.#text ?? 'null');
    } catch {
      return null;
    }
  }

  set value(value: Value) {
    this.#text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#key, this.#text);
    } catch {
      this.isBlocked = true;
    }
  }

  /** Takes up what another tab has stored. Returns whether it had. */
  refresh(): boolean {
    const known = this.#text;
    try {
      if (!this.isBlocked) this.#text = localStorage.getItem(this.#key);
    } catch {
      this.isBlocked = true;
    }
    return this.#text !== known;
  }
}
