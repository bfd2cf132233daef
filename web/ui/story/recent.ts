/** Makes a value for a key once, and forgets the one unused for longest, so that a long story's files don't pile up. */
export class Recent<Value> extends Map<string, Value> {
  readonly #limit: number;
  readonly #make: (key: string) => Value;

  constructor(limit: number, make: (key: string) => Value) {
    super();
    this.#limit = limit;
    this.#make = make;
  }

  use(key: string): Value {
    const value = this.get(key) ?? this.#make(key);
    this.delete(key);
    this.set(key, value);
    if (this.size > this.#limit) this.delete(this.keys().next().value as string);
    return value;
  }
}
