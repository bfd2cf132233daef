/** A value that outlasts the page. Where the browser refuses to store it, it lasts as long as the page does. */
export class Store<Value> {
  /** Whether the browser has refused. */
  isBlocked = false;
  readonly #key: string;
  #value: Value | null = null;

  constructor(key: string) {
    this.#key = key;
    try {
      this.#value = JSON.parse(localStorage.getItem(key) ?? 'null');
    } catch (cause) {
      this.isBlocked = !(cause instanceof SyntaxError);
    }
  }

  get value(): Value | null {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      this.isBlocked = true;
    }
  }
}
